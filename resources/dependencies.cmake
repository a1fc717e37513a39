# Finds all that Stet is built from. It goes on after a miss, so that one message can name everything that is missing.

set(missing "")
# Adds a line to the message unless the variable says that the thing was found.
macro(stet_require variable description)
    if(NOT ${variable})
        string(APPEND missing "\n  ${description}")
    endif()
endmacro()

include(CheckCXXSourceCompiles)
check_cxx_source_compiles("
    #include <memory>
    #include <ranges>
    int main() { std::unique_ptr<int> p; std::out_ptr(p); std::views::enumerate(\"\"); }" STET_HAS_CXX23_LIBRARY)
stet_require(STET_HAS_CXX23_LIBRARY "A C++23 compiler and library: GCC 14, or Clang with its libstdc++ (set CXX)")

set(qt_modules Core Gui LinguistTools Sql Svg Widgets)
if(BUILD_TESTING)
    list(APPEND qt_modules Test)
endif()
find_package(Qt6 6.8 QUIET OPTIONAL_COMPONENTS ${qt_modules})
foreach(module ${qt_modules})
    stet_require(Qt6${module}_FOUND "Qt 6.8 or later: the module ${module}")
endforeach()
find_package(KF6SyntaxHighlighting QUIET)
stet_require(KF6SyntaxHighlighting_FOUND "KSyntaxHighlighting of KDE Frameworks 6")
find_package(tomlplusplus QUIET)
stet_require(tomlplusplus_FOUND "toml++")
find_package(yaml-cpp QUIET)
stet_require(yaml-cpp_FOUND "yaml-cpp")

find_package(PkgConfig REQUIRED)
macro(stet_require_module target module)
    pkg_check_modules(${target} QUIET IMPORTED_TARGET ${module})
    stet_require(${target}_FOUND "The library that pkg-config knows as ${module}")
endmacro()
stet_require_module(Hunspell hunspell)
stet_require_module(Git2 libgit2>=1.9)
stet_require_module(JsonCpp jsoncpp)
stet_require_module(Inih inih)
stet_require_module(Md4c md4c)
stet_require_module(Pcre2 libpcre2-8>=10.45)

# XNNPACK has neither a pkg-config file nor one for CMake.
find_library(STET_XNNPACK XNNPACK)
find_path(STET_XNNPACK_INCLUDE_DIR xnnpack.h)
find_path(STET_PTHREADPOOL_INCLUDE_DIR pthreadpool.h)
stet_require(STET_XNNPACK "XNNPACK: the library")
stet_require(STET_XNNPACK_INCLUDE_DIR "XNNPACK: the header xnnpack.h")
stet_require(STET_PTHREADPOOL_INCLUDE_DIR "pthreadpool: the header pthreadpool.h, which XNNPACK includes")

# Other people's word lists come from their packages. A CMake or environment variable can name another folder.
file(GLOB codespell_folders /usr/lib/python3*/*-packages/codespell_lib/data
    /usr/local/lib/python3*/*-packages/codespell_lib/data $ENV{HOME}/.local/lib/python3*/*-packages/codespell_lib/data)
find_path(STET_CODESPELL_DIR dictionary_rare.txt HINTS ENV STET_CODESPELL_DIR PATHS ${codespell_folders})
find_path(STET_SCOWL_DIR english-words.10 HINTS ENV STET_SCOWL_DIR PATHS /usr/share/dict/scowl /usr/share/scowl)
find_path(STET_HUNSPELL_DIR en_US.dic HINTS ENV STET_HUNSPELL_DIR PATHS /usr/share/hunspell /usr/share/myspell)
stet_require(STET_CODESPELL_DIR "codespell (or set STET_CODESPELL_DIR to the folder with dictionary_rare.txt)")
stet_require(STET_SCOWL_DIR "SCOWL's word lists (or set STET_SCOWL_DIR to the folder with english-words.10)")
stet_require(STET_HUNSPELL_DIR "Hunspell's en_US dictionary (or set STET_HUNSPELL_DIR to the folder with en_US.dic)")

if(missing)
    message(FATAL_ERROR "Stet cannot be built without these, with their development files:${missing}\n"
        "If one is installed in an unusual place, add its prefix to CMAKE_PREFIX_PATH.")
endif()
