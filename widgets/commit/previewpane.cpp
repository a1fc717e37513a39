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
    layOut();
    addShortcuts();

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
}

void PreviewPane::layOut()
{
    m_diff->setObjectName("finalDiff");
    m_diff->setAccessibleName(tr("The final diff"));
    m_diff->setFrameShape(QFrame::StyledPanel);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_leftoverCount->setObjectName("leftovers");

    auto *glyph = new QLabel;
    glyph->setPixmap(iconOf(Status::Warned).pixmap(QSize(16, 16), devicePixelRatio()));
    // A mnemonic would click the button only after a delay, by when the next key may have gone into the message.
    const QKeySequence nextKey(Qt::ALT | Qt::Key_N);
    new QShortcut(nextKey, this, [this] { goToNextLeftover(); });
    auto *next = new QPushButton(tr("Show the Next") + "  " + nextKey.toString(QKeySequence::NativeText));
    next->setAutoDefault(false);
    connect(next, &QPushButton::clicked, this, &PreviewPane::goToNextLeftover);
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
}

void PreviewPane::addShortcuts()
{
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
    // The view has to be deleted before its source, which is a member. The focus changes that this causes must not call
    // back into this object.
    m_editor->disconnect();
    m_diff->disconnect(this);
    delete m_diff;
}

void PreviewPane::showFiles(const std::vector<PreviewFile> &files)
{
    m_diff->setContent({});
    const DiffContent content = m_source.setFiles(files, m_leftoversOf);
    m_diff->setContent(content);
    m_hint->setText(m_source.leftovers().empty()
                        ? m_usualHint
                        : tr("In the diff, A mends it, R leaves it, L edits the line, and N goes to the next."));
    if (!files.empty())
        resumeReading(content);
}

void PreviewPane::resumeReading(const DiffContent &content)
{
    const std::vector<PreviewDiff::ShownLeftover> &leftovers = m_source.leftovers();
    const LinePosition from = m_resumesAt.value_or(LinePosition());
    const bool goesToLeftover = m_resumesAtLeftover && !leftovers.empty();
    m_resumesAt.reset();
    m_resumesAtLeftover = true;
    if (goesToLeftover) {
        const auto next = std::ranges::find_if(
            leftovers, [&](const auto &each) { return std::pair(each.path, each.shownLine) >= from; });
        return showLeftover(next == leftovers.end() ? leftovers.front() : *next);
    }
    // Find the first changed line from there on, or else the last of all.
    std::optional<LinePosition> shown;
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

PreviewPane::LinePosition PreviewPane::currentLine() const
{
    const DiffRows &rows = m_diff->rowLayout().rows();
    const int row = m_diff->currentRow();
    return row < 0 ? LinePosition() : std::pair(rows.pathOf(row), rows[row].line);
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
    // A long line has no mark to put the cursor on, so it is preferred to the line's other leftovers.
    const PreviewDiff::ShownLeftover *found = nullptr;
    for (const PreviewDiff::ShownLeftover &each : m_source.leftovers() | std::views::filter(isHere)) {
        if (!found || each.kind == Leftover::LongLine)
            found = &each;
    }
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
    auto next = current ? all.begin() + (current - all.data()) : std::ranges::find_if(all, isBelow);
    // If the focus is outside the diff, the first step only enters it at the leftover that it already shows.
    if (current && m_diff->hasFocus())
        ++next;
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
