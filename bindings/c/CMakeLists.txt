# Gives the target `sudokit::sudokit`, by add_subdirectory or once it is installed. README.md has the
# options, and the Makefile says why the library is built in this way.

cmake_minimum_required(VERSION 3.15)
file(STRINGS Cargo.toml version REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(sudokit VERSION ${version} LANGUAGES C DESCRIPTION "9x9 Sudoku with no heap")

find_program(SUDOKIT_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin")
if(NOT SUDOKIT_CARGO)
  message(FATAL_ERROR "sudokit needs Cargo: install Rust, or set SUDOKIT_CARGO.")
endif()

if(SUDOKIT_TARGET)
  set(target_option --target ${SUDOKIT_TARGET})
  set(opt_level s)
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "Set SUDOKIT_TARGET to the chip's Rust target, such as thumbv6m-none-eabi.")
else()
  set(target_option)
  set(opt_level 3)
endif()
if(DEFINED SUDOKIT_OPT_LEVEL)
  set(opt_level ${SUDOKIT_OPT_LEVEL})
endif()

set(cargo_directory ${CMAKE_CURRENT_BINARY_DIR}/opt-level-${opt_level}/${SUDOKIT_TARGET})
set(rust_object ${cargo_directory}/sudokit.o)
set(plain_object ${cargo_directory}/plain.o)
set(object ${CMAKE_CURRENT_BINARY_DIR}/sudokit.o)

if(SUDOKIT_TARGET MATCHES "-none-eabi")
  set(copy ${CMAKE_OBJCOPY} -R .ARM.attributes -R .note.GNU-stack)
else()
  set(copy ${CMAKE_COMMAND} -E copy)
endif()

# Only Cargo knows whether anything is out of date, so it always runs. It would not write its object
# again if a clean deleted that, so CMake is told only of a copy.
add_custom_target(sudokit_cargo
  COMMAND ${CMAKE_COMMAND} -E env CARGO_PROFILE_RELEASE_OPT_LEVEL=${opt_level}
    ${SUDOKIT_CARGO} rustc --quiet --release ${target_option} --target-dir ${cargo_directory}
    -- --emit=obj=${rust_object}
  COMMAND ${copy} ${rust_object} ${plain_object}
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${plain_object} ${object}
  BYPRODUCTS ${object}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  VERBATIM)

# Inside another project it is static, and adds nothing to what that project installs.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
if(is_top_level)
  add_library(sudokit ${object})
  include(cmake/install.cmake)
else()
  add_library(sudokit STATIC ${object})
endif()
add_library(sudokit::sudokit ALIAS sudokit)
add_dependencies(sudokit sudokit_cargo)
target_include_directories(sudokit INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

# A minor version may change the sizes of the structs.
set_target_properties(sudokit PROPERTIES
  LINKER_LANGUAGE C
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  WINDOWS_EXPORT_ALL_SYMBOLS ON)
