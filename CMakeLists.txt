cmake_minimum_required(VERSION 4.4)
project(Chordline VERSION 0.1.0 LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Chordline needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools Multimedia PrintSupport Svg Test Widgets)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Signal REQUIRED IMPORTED_TARGET fftw3f sndfile soxr)
pkg_check_modules(RubberBand REQUIRED IMPORTED_TARGET rubberband)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavcodec libavformat libavutil libswresample)

add_compile_options(-Wall -Wextra -Wpedantic)
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_NARROWING_CONVERSIONS_IN_CONNECT CHORDLINE_VERSION="${PROJECT_VERSION}")

include(GNUInstallDirs)
set(library_folder ${CMAKE_INSTALL_LIBDIR}/chordline)
# The last is for the package in a chroot without /proc, where $ORIGIN is unknown.
set(CMAKE_INSTALL_RPATH $ORIGIN $ORIGIN/../${library_folder} /usr/${library_folder})

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/packaging.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
