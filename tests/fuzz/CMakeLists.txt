# From the parsers' own few sources, so that fuzzing needs neither the engine nor the lexicon.
set(parser_sources
    config/directives.cpp rename/bracescopes.cpp rename/bracewalker.cpp rename/pythonscopes.cpp rename/scopes.cpp
    scan/import.cpp scan/sourcetext.cpp text/codelexer.cpp text/datalexers.cpp text/definitions.cpp text/document.cpp
    text/highlightlexer.cpp text/language.cpp text/lines.cpp text/markuplexers.cpp text/place.cpp text/regions.cpp
    text/scriptlexer.cpp)
list(TRANSFORM parser_sources PREPEND ${PROJECT_SOURCE_DIR}/models/engine/)
add_library(stet_fuzzed STATIC ${parser_sources} checks.cpp)
set_target_properties(stet_fuzzed PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(stet_fuzzed PUBLIC ${PROJECT_SOURCE_DIR}/models)
target_link_libraries(stet_fuzzed PUBLIC Qt6::Core KF6::SyntaxHighlighting)

add_custom_target(fuzzers)
foreach(parser Words Lexers Scopes Directives Import)
    string(TOLOWER fuzz-${parser} name)
    add_executable(${name} fuzzer.cpp)
    target_compile_definitions(${name} PRIVATE STET_CHECK=check${parser})
    target_link_libraries(${name} PRIVATE stet_fuzzed)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name})
endforeach()
