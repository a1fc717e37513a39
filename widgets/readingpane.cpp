#include "readingpane.h"

#include "decisionbar.h"
#include "diffview.h"
#include "editedlines.h"
#include "engine/base/limits.h"
#include "lineeditor.h"
#include "linemarks.h"
#include "queueview.h"

#include <QApplication>
#include <QBoxLayout>

namespace stet {

ReadingPane::ReadingPane(Review &review, const QueueModel &model, QueueView &queue, ReviewActions &actions)
    : m_review(review)
    , m_model(model)
    , m_queue(queue)
    , m_source(review)
    , m_bar(new DecisionBar(review, actions))
    , m_diff(new DiffView(m_source))
    , m_editor(new LineEditor(m_diff->viewport()))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_diff, 1);
    m_diff->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_diff->addActions({actions.accept, actions.reject, actions.reopen, actions.editLine, actions.openInEditor,
                        actions.unified, actions.moreContext});

    connect(&queue, &QueueView::selectionWasChanged, this, &ReadingPane::showSelection);
    connect(&review, &Review::decisionsChanged, this, &ReadingPane::showSubject);
    connect(&review, &Review::wasChecked, this, &ReadingPane::showSubject);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *, QWidget *now) {
        const bool isElsewhere = now && now->window() == window() && !isAncestorOf(now);
        if ((now == m_diff && !m_isInDiff) || (isElsewhere && m_isInDiff)) {
            m_isInDiff = now == m_diff;
            showSubject();
        }
    });
    connect(m_bar, &DecisionBar::typingEnded, this, &ReadingPane::returnFocus);
    connect(m_diff, &DiffView::cursorMoved, this, &ReadingPane::showSubject);
    connect(m_diff, &DiffView::escaped, this, [this] { m_queue.setFocus(); });
    connect(m_diff, &DiffView::scrolled, this, &ReadingPane::placeEditor);
    connect(m_diff, &DiffView::editAsked, this, &ReadingPane::editLine);
    connect(m_diff, &DiffView::evidenceAsked, this, [this](const DiffMark &mark) { showEvidence(spotOf(mark).item); });
    connect(m_diff, &DiffView::openAsked, this, [this](const std::string &path, int line) {
        if (m_source.isInWorkTree(path))
            Q_EMIT openAsked(path, line, 1);
    });
    connect(m_editor, &LineEditor::closed, this, [this] {
        if (m_editor->hasFocus())
            returnFocus();
    });
    connect(m_editor, &LineEditor::edited, this, &ReadingPane::takeEdit);

    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(actions.editLine, [this] { editLine(npos); });
    on(actions.type, [this] { m_bar->startTyping(); });
    on(actions.openInEditor, [this] { openCurrentLine(); });
    on(actions.nextInView, [this] { goToNextFinding(); });
    on(actions.unified, [this] { m_diff->toggleUnified(); });
    on(actions.moreContext, [this] { m_diff->changeContext(1); });
    on(actions.lessContext, [this] { m_diff->changeContext(-1); });
    on(actions.evidence, [this] {
        if (const std::vector<int> items = subject().items; !items.empty())
            showEvidence(items.front());
    });
}

ReadingPane::~ReadingPane()
{
    // The view reads its source, and what loses the focus on the way out must not call back.
    qApp->disconnect(this);
    m_diff->disconnect(this);
    m_editor->disconnect(this);
    delete m_diff;
}

ReadingPane::Subject ReadingPane::subject() const
{
    if (const std::optional<DiffMark> mark = m_isInDiff ? m_diff->currentMark() : std::nullopt)
        return {{spotOf(*mark).item}, true, true};
    return {m_queue.selectedItems(), m_queue.hasOneItemRow()};
}

void ReadingPane::returnFocus() { m_isInDiff ? m_diff->setFocus() : m_queue.setFocus(); }

void ReadingPane::showSubject()
{
    const Subject shown = subject();
    m_bar->setEnabled(!shown.items.empty());
    if (!shown.items.empty())
        m_bar->present(shown.items, shown.isOneItem);
}

DiffContent ReadingPane::contentOf(ItemList items, const QModelIndex &row, bool isOneItem) const
{
    if (items.empty())
        return {};
    const Item &first = m_review.item(items.front());
    const auto isPlaceInFile = [&](int index) {
        const Item &item = m_review.item(index);
        return !item.link && !item.lacksPlace() && item.path == first.path;
    };
    if (m_model.kindOf(row) == QueueModel::RowKind::File && std::ranges::all_of(items, isPlaceInFile))
        return m_source.fileOf(items);
    if (!isOneItem || first.link || first.lacksPlace())
        return m_source.stackOf(items);
    // With the other places of its word or file that are near enough to scroll to.
    constexpr std::ptrdiff_t reach = 1000;
    const ItemList group = m_model.itemsOf(m_model.indexOf(items.front()).parent());
    const std::ptrdiff_t position = std::ranges::find(group, items.front()) - group.begin();
    const std::ptrdiff_t begin = std::max<std::ptrdiff_t>(0, position / reach * reach - reach);
    std::vector<int> inFile;
    std::ranges::copy_if(group | std::views::drop(begin) | std::views::take(3 * reach), std::back_inserter(inFile),
                         isPlaceInFile);
    return m_source.fileOf(inFile);
}

void ReadingPane::showSelection()
{
    const std::vector<int> items = m_queue.selectedItems();
    const bool isOneItem = m_queue.hasOneItemRow();
    m_source.setShowsPossible(m_model.filter().tiers[std::size_t(Confidence::Possible)]);
    m_source.select(items);
    m_content = contentOf(items, m_queue.currentIndex(), isOneItem);
    const bool isSame = m_content == m_diff->rowLayout().rows().content();
    m_diff->setContent(m_content);
    if (!items.empty() && !(isSame && m_isInDiff)) {
        const Place &place = m_review.item(items.front()).finding->place;
        const auto first = std::ranges::find_if(m_content.sections, [](auto &each) { return !each.lines.empty(); });
        if (isOneItem && !m_review.item(items.front()).link)
            m_diff->showLine(place.path(), place.line->number);
        else if (first != m_content.sections.end())
            m_diff->showLine(first->path, first->lines.front());
    }
    showSubject();
    prepareNext();
}

void ReadingPane::prepareNext()
{
    constexpr std::size_t mostItems = 32;
    if (const QModelIndex next = m_queue.indexBelow(m_queue.currentIndex()); next.isValid()) {
        const ItemList items = m_model.itemsOf(next);
        m_diff->prepare(m_source.stackOf(items.first(std::min(items.size(), mostItems))));
    }
}

void ReadingPane::showEvidence(int item)
{
    const Place evidence = m_review.warningOf(item).evidence;
    if (!evidence.line) {
        Q_EMIT remarked(tr("No warning here rests on another place."));
        return;
    }
    DiffContent content = m_content;
    content.sections.insert(content.sections.begin(), m_source.pointAt(evidence));
    m_diff->setContent(std::move(content));
    m_diff->showLine(evidence.path(), evidence.line->number);
    Q_EMIT remarked(tr("The warning rests on %1.").arg(evidence.label()));
}

void ReadingPane::goToNextFinding()
{
    if (m_diff->goToMark(1, [](const DiffMark &mark) { return isOpen(mark.status) && !mark.isSelected; })
        || m_diff->goToMark(1, [](const DiffMark &mark) { return isOpen(mark.status); }))
        m_diff->setFocus();
    else
        Q_EMIT remarked(tr("Every finding in the diff is decided."));
}

void ReadingPane::openCurrentLine()
{
    const int row = m_diff->currentRow();
    const DiffRows &rows = m_diff->rowLayout().rows();
    const std::optional<DiffMark> mark = m_diff->currentMark();
    if (row >= 0 && m_source.isInWorkTree(rows.pathOf(row)))
        Q_EMIT openAsked(rows.pathOf(row), std::max(1, rows[row].line), mark ? spotOf(*mark).place->column : 1);
}

void ReadingPane::editLine(std::size_t caret)
{
    const int row = m_diff->currentRow();
    const DiffRows &rows = m_diff->rowLayout().rows();
    const bool isLineOfRepository
        = row >= 0 && rows[row].kind == DiffRow::Line && m_source.isInWorkTree(rows.pathOf(row));
    if (!isLineOfRepository)
        return;
    const ShapedRow &shown = m_diff->revealCursor();
    const int number = rows[row].line;
    const std::span<const Spot> spots = m_review.items().spots.on(rows.pathOf(row), number);
    if (std::ranges::any_of(spots, [](const Spot &spot) { return spot.line != nullptr; })) {
        Q_EMIT remarked(tr("The branch changes this line together with others. Accept or reject them as they are."));
        return;
    }
    if (!spots.empty())
        m_edited = {spots.front().place->line};
    else if (shown.file && number <= shown.file->lines.count())
        m_edited = placeOfLine(rows.pathOf(row), shown.file->document.text(), shown.file->lines, number);
    else
        return;
    if (m_edited.line->text.size() > maxLineLength || needsEscapes(m_edited.line->text)) {
        Q_EMIT remarked(
            tr("This line is too long or holds characters that cannot be typed. O opens it in your editor."));
        return;
    }
    const std::string text = lineAsShown(m_review, *m_edited.line, m_source.selected());
    if (const std::optional<DiffMark> mark = m_diff->currentMark(); caret == npos)
        caret = mark ? shown.change.moved(mark->edit.offset + mark->edit.expected.size()) : text.size();
    m_editor->setFont(m_diff->codeFont());
    m_editor->open(text, std::min(caret, text.size()));
    placeEditor();
}

void ReadingPane::takeEdit(const std::string &text)
{
    const std::vector<int> triedOn(m_source.selected().begin(), m_source.selected().end());
    const TypedLine typed = withoutLinks(m_review, *m_edited.line, text, triedOn);
    if (typed.partedItem < 0) {
        Q_EMIT lineEdited(m_edited, typed.text, triedOn);
        return;
    }
    Q_EMIT remarked(tr("Leave “%1” as it is here: it changes in all its places together, or in none.")
                        .arg(printable(m_review.item(typed.partedItem).original())));
    m_editor->open(text, text.size());
    placeEditor();
}

void ReadingPane::placeEditor()
{
    if (m_editor->isHidden())
        return;
    DiffLayout &layout = m_diff->rowLayout();
    const DiffGrid &grid = layout.grid();
    const int row = layout.rows().find(m_edited.path(), m_edited.line->number);
    QRect area;
    for (int y = 0; const DiffLayout::Position position : layout.inView()) {
        if (position.row == row && layout.strip(position).segments[After] >= 0)
            area |= grid.side(After, y);
        y += grid.stripHeight;
    }
    if (area.isEmpty())
        return;
    area.setLeft(int(grid.textLeft(After)) - 3);
    m_editor->cover(area.adjusted(0, -1, DiffGrid::overviewWidth, 1));
}

} // namespace stet
