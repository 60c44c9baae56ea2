# Installs the header, the library, a CMake package and a pkg-config file.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/sudokit)

install(FILES include/sudokit.h TYPE INCLUDE)
install(TARGETS sudokit EXPORT sudokit INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

install(EXPORT sudokit NAMESPACE sudokit:: FILE sudokit-config.cmake DESTINATION ${package_directory})
write_basic_package_version_file(sudokit-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/sudokit-config-version.cmake DESTINATION ${package_directory})

# Its paths are relative to itself, so that they hold after `cmake --install --prefix`.
file(RELATIVE_PATH to_includes ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/sudokit.pc.in sudokit.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/sudokit.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
