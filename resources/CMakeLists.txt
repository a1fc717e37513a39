# Other people's word lists come from their packages, and are installed with their notices.
find_path(STET_SCOWL_DIR english-words.10 PATHS /usr/share/dict/scowl REQUIRED)
find_path(STET_CODESPELL_DIR dictionary_rare.txt PATHS /usr/lib/python3/dist-packages/codespell_lib/data REQUIRED)
find_path(STET_HUNSPELL_DIR en_US.dic PATHS /usr/share/hunspell /usr/share/myspell REQUIRED)

foreach(file en_US.aff en_US.dic)
    configure_file(${STET_HUNSPELL_DIR}/${file} ${STET_DATA_DIR}/${file} COPYONLY)
endforeach()
foreach(package codespell hunspell-en-us scowl)
    find_file(STET_NOTICE_${package} copyright PATHS /usr/share/doc/${package} NO_DEFAULT_PATH REQUIRED)
    configure_file(${STET_NOTICE_${package}} ${STET_DATA_DIR}/licences/${package}.txt COPYONLY)
endforeach()

add_custom_command(OUTPUT ${STET_DATA_DIR}/lexicon.bin
    COMMAND stet-lexicon ${STET_SCOWL_DIR} ${STET_CODESPELL_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/vocabulary
            ${STET_DATA_DIR}/lexicon.bin
    DEPENDS stet-lexicon vocabulary/words.tsv vocabulary/pairs.txt vocabulary/model.txt
            ${STET_CODESPELL_DIR}/dictionary.txt
    COMMENT "Indexing the word lists" VERBATIM)
add_custom_target(lexicon ALL DEPENDS ${STET_DATA_DIR}/lexicon.bin)

add_executable(stet-measure EXCLUDE_FROM_ALL vocabulary/measure.cpp vocabulary/planter.cpp)
target_link_libraries(stet-measure PRIVATE stet_engine)
add_dependencies(stet-measure lexicon)
