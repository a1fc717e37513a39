add_library(stet_test_support STATIC support/testrepository.cpp)
target_include_directories(stet_test_support PUBLIC .)
target_link_libraries(stet_test_support PUBLIC stet_engine Qt6::Test)
target_precompile_headers(stet_test_support PRIVATE
    <QJsonArray> <QJsonDocument> <QJsonObject> <QProcess> <QRegularExpression> <QTemporaryDir> <QTest> <filesystem>
    <future> <random> <ranges>)

target_compile_options(stet_test_support PRIVATE -O0)

# Each *test.cpp among the sources is one test, named after its file.
function(stet_add_tests program label)
    add_executable(${program} ${ARGN})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE stet_test_support)
    # Tests check behaviour, not speed, and optimising them would double the build.
    target_compile_options(${program} PRIVATE -O0)
    add_dependencies(${program} stet)
    list(FILTER ARGN INCLUDE REGEX "test.cpp$")
    foreach(source ${ARGN})
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen LABELS ${label} TIMEOUT 900)
    endforeach()
endfunction()

file(GLOB_RECURSE engine_tests CONFIGURE_DEPENDS engine/*test.cpp cli/*test.cpp fuzz/*test.cpp)
stet_add_tests(stet-engine-tests engine ${engine_tests}
    fuzz/checks.cpp fuzz/filechecks.cpp fuzz/textchecks.cpp support/main.cpp)
target_precompile_headers(stet-engine-tests REUSE_FROM stet_test_support)
target_compile_definitions(stet-engine-tests PRIVATE STET_MISSPELLINGS="${STET_CODESPELL_DIR}/dictionary.txt")

# The longest start first, so that no core waits for one at the end.
set_tests_properties(branchtest cachetest faulttest mergingtest twintest worktest PROPERTIES COST 100)

file(GLOB window_tests CONFIGURE_DEPENDS models/*test.cpp app/*test.cpp)
stet_add_tests(stet-window-tests window ${window_tests} support/main.cpp)
target_link_libraries(stet-window-tests PRIVATE stet_window)

add_test(NAME setuptest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/setup/setuptest ${PROJECT_BINARY_DIR})

add_executable(stet-window-benchmark EXCLUDE_FROM_ALL benchmarks/windowbenchmark.cpp)
target_compile_definitions(stet-window-benchmark PRIVATE STET_MISSPELLINGS="${STET_CODESPELL_DIR}/dictionary.txt")
target_link_libraries(stet-window-benchmark PRIVATE stet_test_support stet_window)
add_subdirectory(benchmarks)
if(STET_FUZZERS)
    add_subdirectory(fuzz)
endif()
