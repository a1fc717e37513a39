find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(stet_test_support STATIC support/testrepository.cpp)
target_include_directories(stet_test_support PUBLIC .)
target_link_libraries(stet_test_support PUBLIC stet_engine Qt6::Test)
target_precompile_headers(stet_test_support PRIVATE
    <QJsonArray> <QJsonDocument> <QJsonObject> <QProcess> <QRegularExpression> <QTemporaryDir> <QTest> <filesystem>
    <future> <random> <ranges>)

# Each *test.cpp is a program of its own, named after its file.
function(stet_add_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*test.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PRIVATE stet_test_support ${ARGN})
        if(NOT ARGN)
            target_precompile_headers(${name} REUSE_FROM stet_test_support)
        endif()
        # Tests check behaviour, not speed, and optimising them would double the build.
        target_compile_options(${name} PRIVATE -O0)
        add_dependencies(${name} stet)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
    endforeach()
endfunction()
target_compile_options(stet_test_support PRIVATE -O0)

stet_add_tests(engine)
stet_add_tests(cli)
stet_add_tests(fuzz)
target_sources(inputstest PRIVATE fuzz/checks.cpp)
stet_add_tests(models stet_models)
stet_add_tests(app stet_window)

add_executable(stet-window-benchmark EXCLUDE_FROM_ALL benchmarks/windowbenchmark.cpp)
target_compile_definitions(stet-window-benchmark PRIVATE STET_MISSPELLINGS="${STET_CODESPELL_DIR}/dictionary.txt")
target_link_libraries(stet-window-benchmark PRIVATE stet_test_support stet_window)
add_subdirectory(benchmarks)
if(STET_FUZZERS)
    add_subdirectory(fuzz)
endif()
