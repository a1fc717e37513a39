#pragma once

#include "models/diff/previewdiff.h"

#include <QWidget>

class QLabel;

namespace stet {

class DiffView;
class LineEditor;

/// The diff of what a commit or a branch holds, or one file of it. It marks what is still wrong in its lines.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    PreviewPane();
    ~PreviewPane() override;

    void setLeftoverSource(PreviewDiff::LeftoverSource source) { m_leftoversOf = std::move(source); }
    /// What stands below the diff while there is nothing else to say.
    void setHint(const QString &hint) { m_usualHint = hint; }
    void showFiles(const std::vector<PreviewFile> &files);
    /// Of the whole plan, of which the diff may show a part.
    void setLeftoverCount(int count);
    void say(const QString &text);
    /// Over the cursor's line.
    void openEditor(std::string_view text);

Q_SIGNALS:
    /// The user wants this accepted item out of the batch.
    void takeOutRequested(std::int64_t recordId, const std::string &path);
    /// Several only for the same typo in identical lines.
    void settleRequested(const std::vector<stet::Leftover> &twins, bool fixesThem);
    /// The diff has no further leftover, and another part of the plan has.
    void nextPartRequested();
    /// The line as it is before the commit.
    void editRequested(const std::string &path, int line, const std::string &text);
    void edited(const std::string &text);

private:
    void toggle(const DiffMark &mark);
    /// The one under the cursor, or else the first on its line. Null if that has none.
    const PreviewDiff::ShownLeftover *currentLeftover() const;
    void settle(const PreviewDiff::ShownLeftover *leftover, bool fixesIt);
    void goToNextLeftover();
    void showLeftover(const PreviewDiff::ShownLeftover &leftover);
    void requestEdit();
    /// That of the cursor.
    std::pair<std::string, int> currentLine() const;

    PreviewDiff m_source;
    PreviewDiff::LeftoverSource m_leftoversOf;
    DiffView *m_diff;
    LineEditor *m_editor;
    QLabel *m_hint;
    QWidget *m_leftoverRow;
    QLabel *m_leftoverCount;
    QString m_usualHint;
    bool m_hasLeftoversElsewhere = false;
    /// The line last changed here, from which reading goes on in the next preview: at the next leftover after one that
    /// is settled, and otherwise at the next change.
    std::optional<std::pair<std::string, int>> m_resumesAt;
    bool m_resumesAtLeftover = true;
};

} // namespace stet
