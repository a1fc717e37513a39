#pragma once

#include "engine/commit/sending.h"

#include <QDialog>

namespace stet {

/// Which branch holds which fixes. Closes with what the user wants done.
class BranchDialog : public QDialog {
    Q_OBJECT

public:
    BranchDialog(const Branches &branches, QWidget *parent);

Q_SIGNALS:
    void switchWanted(const QString &branch);
    /// From the current branch.
    void dropWanted(const std::vector<std::string> &words);
};

} // namespace stet
