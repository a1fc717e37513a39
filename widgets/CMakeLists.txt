file(GLOB_RECURSE widget_sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(stet_widgets STATIC ${widget_sources})
set_target_properties(stet_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(stet_widgets PUBLIC stet_models Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(stet_widgets PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QPainter> <QProcess> <QPushButton>
    <QThreadPool> <QTreeWidget> <QUndoStack> <future> <ranges>)

file(GLOB icons CONFIGURE_DEPENDS ../resources/icons/*.svg ../resources/desktop/*.svg)
qt_add_resources(stet_widgets icons PREFIX / BASE ../resources FILES ${icons})
