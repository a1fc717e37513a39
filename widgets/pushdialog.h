#pragma once

#include "commitjob.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace stet {

class Banner;

/// Pushes the current branch, which must be one of Stet's, to the remote and under the name that it shows.
class PushDialog : public QDialog {
    Q_OBJECT

public:
    PushDialog(const RepositoryLocation &location, const Branches &branches, QWidget *parent);

Q_SIGNALS:
    /// The page is empty on a host that Stet does not know.
    void pushed(const QString &target, const QUrl &comparePage);

private:
    void push(bool withLease);
    void askAbout(const UsersCommits &commits);
    void setBusy(bool isBusy);
    QString target() const;

    Head m_head;
    bool m_withUsersCommits = false;
    Banner *m_banner;
    QComboBox *m_remote;
    QLineEdit *m_branch;
    QPlainTextEdit *m_log;
    QPushButton *m_push = nullptr;
    CommitJob m_job;
};

} // namespace stet
