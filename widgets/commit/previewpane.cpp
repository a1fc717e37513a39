#include "widgets/commit/previewpane.h"

#include "widgets/diff/diffview.h"
#include "widgets/diff/lineeditor.h"
#include "widgets/messages.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace stet {

PreviewPane::PreviewPane()
    : m_diff(new DiffView(m_source))
    , m_editor(new LineEditor(m_diff->viewport()))
    , m_hint(elidedLabel())
    , m_leftoverRow(new QWidget)
    , m_leftoverCount(elidedLabel(1.01))
{
    m_diff->setObjectName("finalDiff");
    m_diff->setAccessibleName(tr("The final diff"));
    m_diff->setFrameShape(QFrame::StyledPanel);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_leftoverCount->setObjectName("leftovers");
    auto *glyph = new QLabel;
    glyph->setPixmap(iconOf(Status::Warned).pixmap(QSize(16, 16), devicePixelRatio()));
    // No mnemonic, since that clicks a moment later, when the next key may have gone into the message.
    const QKeySequence nextKey(Qt::ALT | Qt::Key_N);
    new QShortcut(nextKey, this, [this] { goToNextLeftover(); });
    auto *next = new QPushButton(tr("Show the Next") + "  " + nextKey.toString(QKeySequence::NativeText));
    next->setAutoDefault(false);
    auto *row = new QHBoxLayout(m_leftoverRow);
    row->setContentsMargins({});
    row->addWidget(glyph);
    row->addWidget(m_leftoverCount, 1);
    row->addWidget(next);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_leftoverRow);
    layout->addWidget(m_diff, 1);
    layout->addWidget(m_hint);
    m_leftoverRow->hide();

    connect(next, &QPushButton::clicked, this, &PreviewPane::goToNextLeftover);
    connect(m_diff, &DiffView::toggleAsked, this, &PreviewPane::toggle);
    connect(m_diff, &DiffView::decisionAsked, this,
            [this](const DiffMark &mark, bool accepts) { settle(m_source.leftoverOf(mark), accepts); });
    connect(m_diff, &DiffView::editAsked, this, &PreviewPane::requestEdit);
    connect(m_diff, &DiffView::scrolled, this, [this] {
        if (!m_editor->isHidden())
            m_editor->cover(m_diff->editorArea());
    });
    connect(m_editor, &LineEditor::closed, m_diff, [this] {
        if (m_editor->hasFocus())
            m_diff->setFocus();
    });
    connect(m_editor, &LineEditor::edited, this, [this](const std::string &text) {
        m_resumesAt = currentLine();
        m_resumesAtLeftover = false;
        Q_EMIT edited(text);
    });
    const auto on = [this](const QKeySequence &key, auto act) { new QShortcut(key, m_diff, act, Qt::WidgetShortcut); };
    on(Qt::Key_D, [this] { m_diff->toggleUnified(); });
    on(Qt::Key_M, [this] { m_diff->changeContext(1); });
    on(Qt::SHIFT | Qt::Key_M, [this] { m_diff->changeContext(-1); });
    on(Qt::Key_N, [this] { goToNextLeftover(); });
    on(Qt::Key_A, [this] { settle(currentLeftover(), true); });
    on(Qt::Key_R, [this] { settle(currentLeftover(), false); });
    on(Qt::Key_L, [this] { requestEdit(); });
}

PreviewPane::~PreviewPane()
{
    // The view reads its source to the last, and what loses the focus on the way out must not call back.
    m_editor->disconnect();
    m_diff->disconnect(this);
    delete m_diff;
}

void PreviewPane::showFiles(const std::vector<PreviewFile> &files)
{
    m_diff->setContent({});
    const DiffContent content = m_source.setFiles(files, m_leftoversOf);
    m_diff->setContent(content);
    const std::vector<PreviewDiff::ShownLeftover> &leftovers = m_source.leftovers();
    m_hint->setText(leftovers.empty()
                        ? m_usualHint
                        : tr("In the diff, A mends it, R leaves it, L edits the line, and N goes to the next."));
    if (files.empty())
        return;

    const std::pair<std::string, int> from
        = std::exchange(m_resumesAt, std::nullopt).value_or(std::pair<std::string, int>());
    if (std::exchange(m_resumesAtLeftover, true) && !leftovers.empty()) {
        const auto next = std::ranges::find_if(
            leftovers, [&](const auto &each) { return std::pair(each.path, each.shownLine) >= from; });
        return showLeftover(next == leftovers.end() ? leftovers.front() : *next);
    }
    std::optional<std::pair<std::string, int>> shown;
    for (const DiffSection &section : content.sections) {
        for (const int line : section.lines) {
            if (!shown || *shown < from)
                shown = {section.path, line};
        }
    }
    if (shown)
        m_diff->showLine(shown->first, shown->second);
}

void PreviewPane::setLeftoverCount(int count)
{
    m_hasLeftoversElsewhere = count > std::ssize(m_source.leftovers());
    m_leftoverRow->setVisible(count > 0);
    m_leftoverCount->setText(tr("%n thing(s) may still be wrong in the changed lines", nullptr, count));
}

void PreviewPane::say(const QString &text)
{
    m_hint->setText(text);
    speak(this, text);
}

std::pair<std::string, int> PreviewPane::currentLine() const
{
    const DiffRows &rows = m_diff->rowLayout().rows();
    const int row = m_diff->currentRow();
    return row < 0 ? std::pair<std::string, int>() : std::pair(rows.pathOf(row), rows[row].line);
}

void PreviewPane::toggle(const DiffMark &mark)
{
    if (const PreviewDiff::ShownLeftover *leftover = m_source.leftoverOf(mark))
        return settle(leftover, true);
    const PreviewDiff::Origin origin = m_source.originOf(mark);
    if (origin.recordId == 0)
        return say(tr("This change is no fix of its own, so it cannot be taken out alone."));
    m_resumesAt = {origin.path, origin.line};
    m_resumesAtLeftover = false;
    Q_EMIT takeOutRequested(origin.recordId, origin.path);
}

const PreviewDiff::ShownLeftover *PreviewPane::currentLeftover() const
{
    if (const std::optional<DiffMark> mark = m_diff->currentMark(); mark && m_source.leftoverOf(*mark))
        return m_source.leftoverOf(*mark);
    const auto isHere
        = [line = currentLine()](const auto &each) { return std::pair(each.path, each.shownLine) == line; };
    // A long line has no mark, so it is what the cursor means where it stands on none.
    const PreviewDiff::ShownLeftover *found = nullptr;
    for (const PreviewDiff::ShownLeftover &each : m_source.leftovers() | std::views::filter(isHere))
        found = !found || each.kind == Leftover::LongLine ? &each : found;
    return found;
}

void PreviewPane::settle(const PreviewDiff::ShownLeftover *leftover, bool fixesIt)
{
    if (!leftover)
        return;
    if (leftover->kind == Leftover::LongLine && fixesIt)
        return requestEdit();
    m_resumesAt = {leftover->path, leftover->shownLine};
    Q_EMIT settleRequested(m_source.twinsOf(*leftover), fixesIt);
}

void PreviewPane::goToNextLeftover()
{
    const std::vector<PreviewDiff::ShownLeftover> &all = m_source.leftovers();
    const PreviewDiff::ShownLeftover *current = currentLeftover();
    const auto isBelow
        = [line = currentLine()](const auto &each) { return std::pair(each.path, each.shownLine) > line; };
    // From outside the diff, the one that it shows already comes first.
    const auto next
        = current ? all.begin() + (current - all.data()) + int(m_diff->hasFocus()) : std::ranges::find_if(all, isBelow);
    if (next != all.end())
        showLeftover(*next);
    else if (m_hasLeftoversElsewhere)
        Q_EMIT nextPartRequested();
    else if (!all.empty())
        showLeftover(all.front());
    m_diff->setFocus();
}

void PreviewPane::showLeftover(const PreviewDiff::ShownLeftover &leftover)
{
    m_diff->showLine(leftover.path, leftover.shownLine,
                     leftover.kind == Leftover::LongLine ? npos : leftover.edit.offset);
}

void PreviewPane::requestEdit()
{
    if (m_diff->currentRow() < 0)
        return;
    const DiffLine line = m_diff->revealCursor().line;
    if (line.numbers[Before] > 0)
        Q_EMIT editRequested(currentLine().first, line.numbers[Before], line.text);
}

void PreviewPane::openEditor(std::string_view text)
{
    m_editor->setFont(m_diff->codeFont());
    m_editor->open(text, text.size());
    m_editor->cover(m_diff->editorArea());
}

} // namespace stet
