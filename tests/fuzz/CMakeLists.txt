add_executable(stet-fuzzer fuzzer.cpp checks.cpp filechecks.cpp textchecks.cpp)
target_link_libraries(stet-fuzzer PRIVATE stet_test_support)
target_link_options(stet-fuzzer PRIVATE -fsanitize=fuzzer)
add_dependencies(stet-fuzzer lexicon)
