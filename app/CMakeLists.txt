# A library, so that tests can drive the real main window.
file(GLOB window_sources CONFIGURE_DEPENDS window/*.cpp window/*.h)
add_library(stet_window STATIC ${window_sources})
set_target_properties(stet_window PROPERTIES AUTOMOC ON)
target_include_directories(stet_window PUBLIC .)
target_link_libraries(stet_window PUBLIC stet_widgets stet_translations)

file(GLOB app_sources CONFIGURE_DEPENDS *.cpp cli/*.cpp)
add_executable(stet ${app_sources})
target_compile_definitions(stet PRIVATE STET_APP_ID="${STET_APP_ID}" STET_VERSION="${PROJECT_VERSION}")
target_link_libraries(stet PRIVATE stet_window Qt6::Svg)
add_dependencies(stet lexicon)
