# Builds the example against an installed package, whose prefix is in CMAKE_PREFIX_PATH.

cmake_minimum_required(VERSION 3.15)
project(installed LANGUAGES C)

find_package(sudokit CONFIG REQUIRED)

add_executable(game ../../example/game.c)
target_link_libraries(game PRIVATE sudokit::sudokit)
