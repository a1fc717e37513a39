#pragma once

#include "models/diff/previewdiff.h"

#include <QWidget>

class QLabel;

namespace stet {

class DiffView;
class LineEditor;

/// Shows the diff of a commit or a branch, with the leftovers in its lines marked. It changes nothing itself, but
/// signals what the user asks for.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    PreviewPane();
    ~PreviewPane() override;

    void setLeftoverSource(PreviewDiff::LeftoverSource source) { m_leftoversOf = std::move(source); }
    /// Sets the text that is shown below the diff when there are no leftovers.
    void setHint(const QString &hint) { m_usualHint = hint; }
    void showFiles(const std::vector<PreviewFile> &files);
    /// Sets the number of leftovers in the whole plan, of which the diff may show only a part.
    void setLeftoverCount(int count);
    /// Shows a message below the diff, and has a screen reader say it.
    void say(const QString &text);
    /// Opens the line editor over the cursor's line.
    void openEditor(std::string_view text);

Q_SIGNALS:
    /// The user wants this accepted item out of the batch.
    void takeOutRequested(std::int64_t recordId, const std::string &path);
    /// The user wants a leftover fixed or dismissed. There are several only for the same typo in identical lines.
    void settleRequested(const std::vector<stet::Leftover> &twins, bool fixesThem);
    /// The user wants the next leftover, which is in a part of the plan that the diff does not show.
    void nextPartRequested();
    /// The user wants to edit a line. Its number and text are those before the commit.
    void editRequested(const std::string &path, int line, const std::string &text);
    void edited(const std::string &text);

private:
    /// A path and a line number as `PreviewDiff` counts them.
    using LinePosition = std::pair<std::string, int>;

    void layOut();
    void addShortcuts();
    void resumeReading(const DiffContent &content);
    void toggle(const DiffMark &mark);
    /// The leftover under the cursor, or else one on the cursor's line. Null if that line has none.
    const PreviewDiff::ShownLeftover *currentLeftover() const;
    void settle(const PreviewDiff::ShownLeftover *leftover, bool fixesIt);
    void goToNextLeftover();
    void showLeftover(const PreviewDiff::ShownLeftover &leftover);
    void requestEdit();
    LinePosition currentLine() const;

    PreviewDiff m_source;
    PreviewDiff::LeftoverSource m_leftoversOf;
    DiffView *m_diff;
    LineEditor *m_editor;
    QLabel *m_hint;
    QWidget *m_leftoverRow;
    QLabel *m_leftoverCount;
    QString m_usualHint;
    bool m_hasLeftoversElsewhere = false;
    /// The line that the user last acted on. In the next preview, the cursor goes to the first leftover from there on
    /// if `m_resumesAtLeftover` is set, and otherwise to the first changed line.
    std::optional<LinePosition> m_resumesAt;
    bool m_resumesAtLeftover = true;
};

} // namespace stet
