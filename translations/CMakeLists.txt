# `./dev translate` brings the catalogues up to date with the sources.
set(compiled)
foreach(language de en zh_CN)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/stet_${language}.qm)
    add_custom_command(OUTPUT ${output} DEPENDS stet_${language}.ts VERBATIM
        COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/stet_${language}.ts -qm ${output})
    list(APPEND compiled ${output})
    # Qt's own buttons and dialogs.
    set(qt_catalogue ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm)
    if(EXISTS ${qt_catalogue})
        configure_file(${qt_catalogue} . COPYONLY)
        list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm)
    endif()
endforeach()

add_library(stet_translations STATIC)
target_link_libraries(stet_translations PRIVATE Qt6::Core)
qt_add_resources(stet_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
