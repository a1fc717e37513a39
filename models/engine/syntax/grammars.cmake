# tree-sitter and its grammars, as C source from their makers' packages. resources/grammars pins them.
set(STET_GRAMMARS_DIR ${PROJECT_SOURCE_DIR}/build/grammars/node_modules CACHE PATH "Where npm has put the grammars")
set(runtime ${STET_GRAMMARS_DIR}/tree-sitter/vendor/tree-sitter/lib)
if(NOT EXISTS ${runtime})
    message(FATAL_ERROR "The grammars are not in ${STET_GRAMMARS_DIR}. `./dev build` installs them.")
endif()

# Each row has a grammar's name, its npm package, and the folder in that package which holds src/parser.c. The name is
# the one in the parser's C function, tree_sitter_NAME, and in its file of queries, queries/NAME.scm.
set(grammars
    bash tree-sitter-bash .
    c tree-sitter-c .
    c_sharp tree-sitter-c-sharp .
    cpp tree-sitter-cpp .
    go tree-sitter-go .
    java tree-sitter-java .
    javascript tree-sitter-javascript .
    kotlin @tree-sitter-grammars/tree-sitter-kotlin .
    lua @tree-sitter-grammars/tree-sitter-lua .
    php tree-sitter-php php
    python tree-sitter-python .
    ruby tree-sitter-ruby .
    rust tree-sitter-rust .
    scala tree-sitter-scala .
    tsx tree-sitter-typescript tsx
    typescript tree-sitter-typescript typescript)

add_library(stet_grammars STATIC ${runtime}/src/lib.c)
set_source_files_properties(${runtime}/src/lib.c PROPERTIES INCLUDE_DIRECTORIES ${runtime}/src)
set(notices ${STET_GRAMMARS_DIR}/tree-sitter/LICENSE ${runtime}/src/unicode/LICENSE)
set(list "")
while(grammars)
    list(POP_FRONT grammars name package folder)
    set(source_folder ${STET_GRAMMARS_DIR}/${package}/${folder}/src)
    file(GLOB sources ${source_folder}/parser.c ${source_folder}/scanner.c)
    target_sources(stet_grammars PRIVATE ${sources})
    # A parser is mostly tables, which more optimising makes no faster.
    set_source_files_properties(${sources} PROPERTIES INCLUDE_DIRECTORIES ${source_folder} COMPILE_OPTIONS -O1)
    file(GLOB notice ${STET_GRAMMARS_DIR}/${package}/LICENSE*)
    if(NOT notice)
        message(FATAL_ERROR "${package} has no licence notice, which Stet has to install with it.")
    endif()
    list(APPEND notices ${notice})
    string(APPEND list "STET_GRAMMAR(${name})\n")
endwhile()
list(REMOVE_DUPLICATES notices)

file(GLOB query_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/queries/*.scm)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${query_files})
foreach(file ${query_files})
    cmake_path(GET file STEM name)
    file(READ ${file} queries)
    string(APPEND list "STET_QUERIES(${name}, R\"query(${queries})query\")\n")
endforeach()
set(generated ${CMAKE_CURRENT_BINARY_DIR}/grammars)
file(WRITE ${generated}/grammarlist.new "${list}")
file(COPY_FILE ${generated}/grammarlist.new ${generated}/grammarlist.h ONLY_IF_DIFFERENT)

target_include_directories(stet_grammars SYSTEM PUBLIC ${runtime}/include INTERFACE ${generated})
# Other people's code gets neither the project's warnings nor its sanitizers, so that all presets share its objects.
set_target_properties(stet_grammars PROPERTIES
    COMPILE_OPTIONS "-w" COMPILE_DEFINITIONS NDEBUG UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF NOTICES "${notices}")
