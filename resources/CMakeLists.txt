foreach(file en_US.aff en_US.dic)
    configure_file(${STET_HUNSPELL_DIR}/${file} ${STET_DATA_DIR}/${file} COPYONLY)
endforeach()

add_custom_command(OUTPUT ${STET_DATA_DIR}/lexicon.bin
    COMMAND stet-lexicon ${STET_SCOWL_DIR} ${STET_CODESPELL_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/vocabulary
            ${STET_DATA_DIR}/lexicon.bin
    DEPENDS stet-lexicon vocabulary/words.tsv vocabulary/pairs.txt vocabulary/model.txt
            ${STET_CODESPELL_DIR}/dictionary.txt
    COMMENT "Indexing the word lists" VERBATIM)

# From its own few sources, so that a change elsewhere does not make the tables again.
set(engine ${PROJECT_SOURCE_DIR}/models/engine)
add_executable(stet-sentence-tables
    vocabulary/sentences/buildtables.cpp ${engine}/prose/confusions.cpp ${engine}/spelling/slip.cpp)
target_include_directories(stet-sentence-tables PRIVATE $<TARGET_PROPERTY:stet_prose,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(stet-sentence-tables PRIVATE stet_text)
add_custom_command(OUTPUT ${STET_DATA_DIR}/sentences.bin
    COMMAND stet-sentence-tables ${CMAKE_CURRENT_SOURCE_DIR}/vocabulary/sentences.weights ${STET_DATA_DIR}/sentences.bin
    DEPENDS stet-sentence-tables vocabulary/sentences.weights
    COMMENT "Laying out the sentence model" VERBATIM)
add_custom_target(lexicon ALL DEPENDS ${STET_DATA_DIR}/lexicon.bin ${STET_DATA_DIR}/sentences.bin)

add_executable(stet-measure EXCLUDE_FROM_ALL vocabulary/measure.cpp vocabulary/planter.cpp)
target_link_libraries(stet-measure PRIVATE stet_engine)
add_dependencies(stet-measure lexicon)

add_executable(stet-sentence-corpus EXCLUDE_FROM_ALL vocabulary/sentences/corpus.cpp)
target_link_libraries(stet-sentence-corpus PRIVATE stet_files stet_prose)
