add_subdirectory(engine)

file(GLOB_RECURSE model_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
list(FILTER model_sources EXCLUDE REGEX "^engine/")
add_library(stet_models STATIC ${model_sources})
set_target_properties(stet_models PROPERTIES AUTOMOC ON)
target_include_directories(stet_models PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(stet_models PUBLIC stet_engine Qt6::Gui)
target_precompile_headers(stet_models PRIVATE
    <QAbstractItemModel> <QCoreApplication> <QProcess> <QRegularExpression> <QThreadPool> <QUndoStack> <future> <ranges>)
