add_executable(stet-scan-benchmark EXCLUDE_FROM_ALL scanbenchmark.cpp)
target_link_libraries(stet-scan-benchmark PRIVATE stet_engine)
add_dependencies(stet-scan-benchmark stet)
