cmake_minimum_required(VERSION 3.25...3.31)
project(Stet VERSION 0.1.0 LANGUAGES C CXX DESCRIPTION "Find, review and commit typo fixes")

set(STET_APP_ID org.stet.Stet)
set(STET_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")
option(STET_WARNINGS_AS_ERRORS "Fail the build on any warning" OFF)
option(STET_FUZZERS "Build the libFuzzer targets; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${STET_WARNINGS_AS_ERRORS})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

include(CTest)
include(GNUInstallDirs)

include(resources/dependencies.cmake)

# Structs here have default member values, so leaving fields out of an initialiser is meant.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS)
# The cache of scans belongs to one build, which it knows by this.
add_link_options(LINKER:--build-id)
if(STET_SANITIZERS)
    add_compile_options(-fsanitize=${STET_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${STET_SANITIZERS})
endif()
if(STET_SANITIZERS MATCHES address)
    add_link_options(LINKER:--version-script=${PROJECT_SOURCE_DIR}/tests/support/vfork.map)
endif()

# The build tree is laid out as an installation is, so programs find their data in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(STET_DATA_DIR ${PROJECT_BINARY_DIR}/share/stet)

add_subdirectory(models)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(widgets)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
include(resources/install.cmake)
