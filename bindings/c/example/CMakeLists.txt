# Builds game.c for this computer or, with --toolchain microbit/toolchain.cmake, for a Cortex-M0.

cmake_minimum_required(VERSION 3.15)
project(game LANGUAGES C)

add_subdirectory(.. sudokit)

add_executable(game game.c)
target_link_libraries(game PRIVATE sudokit::sudokit)

if(CMAKE_CROSSCOMPILING)
  target_sources(game PRIVATE microbit/startup.c)
  target_link_options(game PRIVATE -T${CMAKE_CURRENT_SOURCE_DIR}/microbit/memory.ld)
endif()

# When cross-compiling, CMake runs the program in the toolchain's emulator.
add_custom_target(run COMMAND game USES_TERMINAL)
