#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace stet {

class Banner;

/// What the window shows while no repository is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QAction *openAction);

    void setRecent(const QStringList &folders);
    void showError(const QString &message);

Q_SIGNALS:
    void folderChosen(const QString &folder);

private:
    Banner *m_banner;
    QLabel *m_recentTitle;
    QListWidget *m_recent;
};

} // namespace stet
