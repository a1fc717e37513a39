#include "widgets/review/readingpane.h"

#include "models/review/editedlines.h"
#include "models/review/linemarks.h"
#include "models/review/wording.h"
#include "widgets/diff/diffview.h"
#include "widgets/diff/lineeditor.h"
#include "widgets/review/decisionbar.h"
#include "widgets/review/queueview.h"

#include <QApplication>
#include <QBoxLayout>
#include <unordered_set>

namespace stet {

ReadingPane::ReadingPane(Review &review, const QueueModel &model, QueueView &queue, ReviewActions &actions)
    : m_review(review)
    , m_model(model)
    , m_queue(queue)
    , m_listAction(*actions.list)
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
                        actions.list, actions.unified, actions.moreContext});

    connect(&queue, &QueueView::selectionWasChanged, this, &ReadingPane::showSelection);
    connect(&review, &Review::decisionsChanged, this, &ReadingPane::onDecisionsChanged);
    connect(&review, &Review::wasChecked, this, &ReadingPane::showSubject);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *, QWidget *now) {
        const bool isElsewhere = now && now->window() == window() && !isAncestorOf(now);
        if ((now == m_diff && !m_isInDiff) || (isElsewhere && m_isInDiff)) {
            m_isInDiff = now == m_diff;
            showSubject();
        }
    });
    connect(m_bar, &DecisionBar::typingEnded, this, &ReadingPane::returnFocus);
    connectDiff();
    connectActions(actions);
}

void ReadingPane::connectDiff()
{
    connect(m_diff, &DiffView::cursorMoved, this, &ReadingPane::followCursor);
    connect(m_diff, &DiffView::escaped, this, [this] { m_queue.setFocus(); });
    connect(m_diff, &DiffView::scrolled, this, &ReadingPane::placeEditor);
    connect(m_diff, &DiffView::editAsked, this, &ReadingPane::editLine);
    connect(m_diff, &DiffView::evidenceAsked, this,
            [this](const DiffMark &mark) { showEvidence(itemPlaceOf(mark).item); });
    connect(m_diff, &DiffView::openAsked, this, [this](const std::string &path, int line) {
        if (m_source.isInWorkTree(path))
            Q_EMIT openAsked(path, line, 1);
    });
    connect(m_editor, &LineEditor::closed, this, [this] {
        if (m_editor->hasFocus())
            returnFocus();
    });
    connect(m_editor, &LineEditor::edited, this, &ReadingPane::onLineEdited);
}

void ReadingPane::connectActions(ReviewActions &actions)
{
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    connect(actions.list, &QAction::toggled, this, &ReadingPane::showSelection);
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
    // The view has to be deleted before its source, which is a member. The focus changes that this causes must not call
    // back into this object.
    qApp->disconnect(this);
    m_diff->disconnect(this);
    m_editor->disconnect(this);
    delete m_diff;
}

ReadingPane::Subject ReadingPane::subject() const
{
    if (const std::optional<DiffMark> mark = m_isInDiff ? m_diff->currentMark() : std::nullopt)
        return {itemsOf(*mark), true, true};
    return {m_queue.selectedItems(), m_queue.hasOneItemRow(), false, m_queue.hasOneWarningRow()};
}

std::vector<int> ReadingPane::itemsOf(const DiffMark &mark) const
{
    std::vector<int> items;
    // The places of one rename are adjacent, so dropping adjacent duplicates is enough.
    std::ranges::unique_copy(placesOf(mark) | std::views::transform(&FoldedPlace::Twin::item),
                             std::back_inserter(items));
    return items;
}

void ReadingPane::onDecisionsChanged()
{
    if (m_source.hasTwinsDecidedApart()) {
        m_content = contentOf(m_queue.selectedItems());
        m_diff->setContent(m_content, true);
    }
    showSubject();
}

void ReadingPane::followCursor()
{
    const std::optional<DiffMark> mark = m_content.isList && m_diff->hasFocus() ? m_diff->currentMark() : std::nullopt;
    const QModelIndex row = mark && !mark->isSelected ? m_model.indexOf(itemPlaceOf(*mark).item) : QModelIndex();
    if (row.isValid()) {
        m_isInDiff = true;
        m_queue.select(row.parent());
    }
    showSubject();
}

void ReadingPane::returnFocus()
{
    if (m_isInDiff)
        m_diff->setFocus();
    else
        m_queue.setFocus();
}

void ReadingPane::showSubject()
{
    const Subject shown = subject();
    m_bar->setEnabled(!shown.items.empty());
    if (!shown.items.empty())
        m_bar->present(shown.items, shown.isOneItem, shown.isOneWarning);
}

DiffContent ReadingPane::listAround(ItemList items)
{
    // The range grows in both directions until it has enough rows for some screens. It grows by whole groups, so that
    // each row counts all its twins.
    constexpr std::ptrdiff_t mostItems = 20'000;
    const ItemList all = m_model.itemsOf({});
    const auto groupOf = [this](int item) { return m_model.itemsOf(m_model.indexOf(item).parent()); };
    std::unordered_set<std::uint64_t> rows;
    const auto withRowsCounted = [&](ItemList group) {
        for (auto item = group.begin(); item != group.end() && rows.size() < ReviewDiff::listRowsAround; ++item)
            rows.insert(m_review.item(*item).twinKey);
        return group;
    };
    const int *const first = groupOf(items.front()).data();
    const int *const last = std::to_address(groupOf(items.back()).end());
    const int *begin = first;
    const int *end = last;
    while (begin != all.data() && rows.size() < ReviewDiff::listRowsAround && first - begin < mostItems)
        begin = withRowsCounted(groupOf(*std::prev(begin))).data();
    rows.clear();
    while (end != std::to_address(all.end()) && rows.size() < ReviewDiff::listRowsAround && end - last < mostItems)
        end = std::to_address(withRowsCounted(groupOf(*end)).end());
    DiffContent content
        = m_source.contentOfList({begin, end}, [this](int item) { return m_model.groupNumberOf(item); });
    content.placesLeftOut += int(std::to_address(all.end()) - end);
    return content;
}

DiffContent ReadingPane::contentOf(ItemList items)
{
    if (items.empty())
        return {};
    if (m_listAction.isChecked())
        return listAround(items);
    const QModelIndex row = m_queue.currentIndex();
    const bool isOneItem = m_queue.hasOneItemRow();
    const Item &first = m_review.item(items.front());
    const auto isPlaceInFile = [&](int index) {
        const Item &item = m_review.item(index);
        return !item.link && !item.lacksPlace() && item.path == first.path;
    };
    if (m_model.kindOf(row) == QueueModel::RowKind::File && std::ranges::all_of(items, isPlaceInFile))
        return m_source.contentOfFile(items, true);
    if (!isOneItem || first.link || first.lacksPlace())
        return m_source.contentOfItems(items);
    // A single place is shown in its whole file, along with the nearby places of its word or file. The window of items
    // moves in steps, so that the content stays the same from one item to the next.
    constexpr std::ptrdiff_t reach = 1000;
    const ItemList group = m_model.itemsOf(m_model.indexOf(items.front()).parent());
    const std::ptrdiff_t position = std::ranges::find(group, items.front()) - group.begin();
    const std::ptrdiff_t begin = std::max<std::ptrdiff_t>(0, position / reach * reach - reach);
    std::vector<int> inFile;
    std::ranges::copy_if(group | std::views::drop(begin) | std::views::take(3 * reach), std::back_inserter(inFile),
                         isPlaceInFile);
    return m_source.contentOfFile(inFile, false);
}

void ReadingPane::showSelection()
{
    const std::vector<int> items = m_queue.selectedItems();
    const bool isOneItem = m_queue.hasOneItemRow();
    m_source.setShowsPossible(m_model.filter().tiers[std::size_t(Confidence::Possible)]);
    m_source.select(items);
    const bool wasList = m_content.isList;
    m_content = contentOf(items);
    const bool isSame = m_content == m_diff->rowLayout().rows().content();
    const bool staysList = wasList && m_content.isList;
    m_diff->setContent(m_content, staysList);
    const std::optional<DiffMark> mark = m_diff->currentMark();
    const bool cursorStays = m_isInDiff && (staysList ? mark && mark->isSelected : isSame);
    if (!items.empty() && !cursorStays)
        moveCursorToItem(items.front(), isOneItem);
    showSubject();
    prepareNext();
}

void ReadingPane::moveCursorToItem(int index, bool isOneItem)
{
    const Item &item = m_review.item(index);
    const Place &place = item.link && !item.link->uses.empty() ? item.link->uses.front().place : item.finding->place;
    const auto first = std::ranges::find_if(m_content.sections, [](auto &each) { return !each.lines.empty(); });
    if (m_content.isList)
        m_diff->showLine(place.path(), place.line->number, item.isOfWholeLines() ? npos : place.start);
    else if (isOneItem && !item.link)
        m_diff->showLine(place.path(), place.line->number);
    else if (first != m_content.sections.end())
        m_diff->showLine(first->path, first->lines.front());
}

void ReadingPane::prepareNext()
{
    constexpr std::size_t mostItems = 32;
    const QModelIndex next = m_queue.indexBelow(m_queue.currentIndex());
    if (!next.isValid() || m_content.isList)
        return;
    const ItemList items = m_model.itemsOf(next);
    std::vector<std::string_view> paths;
    for (const FoldedPlace &each :
         foldPlaces(m_review, items.first(std::min(items.size(), mostItems)), [](int) { return 0; })) {
        if (each.place && (paths.empty() || paths.back() != each.place->path()))
            paths.emplace_back(each.place->path());
    }
    m_diff->prepare(paths);
}

void ReadingPane::showEvidence(int item)
{
    const Place evidence = m_review.warningOf(item).evidence;
    if (!evidence.line) {
        Q_EMIT remarked(tr("No warning here rests on another place."));
        return;
    }
    DiffContent content = m_content;
    // The evidence goes at the top of a diff, or above the cursor's row in a list.
    const int row = m_diff->currentRow();
    const int before = content.isList && row >= 0 ? m_diff->rowLayout().rows()[row].section : 0;
    content.sections.insert(content.sections.begin() + std::min<std::ptrdiff_t>(before, std::ssize(content.sections)),
                            m_source.highlightEvidence(evidence));
    m_diff->setContent(std::move(content), m_content.isList);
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
        Q_EMIT openAsked(rows.pathOf(row), std::max(1, rows[row].line), mark ? itemPlaceOf(*mark).place->column : 1);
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
    const std::span<const ItemPlace> itemPlaces = m_review.items().itemPlaces.on(rows.pathOf(row), number);
    if (std::ranges::any_of(itemPlaces, [](const ItemPlace &itemPlace) { return itemPlace.line != nullptr; })) {
        Q_EMIT remarked(tr("The branch changes this line together with others. Accept or reject them as they are."));
        return;
    }
    if (!itemPlaces.empty())
        m_edited = {itemPlaces.front().place->line};
    else if (shown.file && number <= shown.file->lines.count())
        m_edited = placeOfLine(rows.pathOf(row), shown.file->document.text(), shown.file->lines, number);
    else
        return;
    if (const QString refusal = LineEditor::refusalOf(m_edited.line->text); !refusal.isEmpty()) {
        Q_EMIT remarked(refusal);
        return;
    }
    const std::string text = lineAsShown(m_review, *m_edited.line, m_source.selected());
    if (caret == npos) {
        const std::optional<DiffMark> mark = m_diff->currentMark();
        caret = mark ? shown.change.moved(mark->edit.offset + mark->edit.expected.size()) : text.size();
    }
    m_editor->setFont(m_diff->codeFont());
    m_editor->open(text, std::min(caret, text.size()));
    placeEditor();
}

void ReadingPane::onLineEdited(const std::string &text)
{
    const std::vector<int> selected(m_source.selected().begin(), m_source.selected().end());
    const TypedLine typed = withoutLinks(m_review, *m_edited.line, text, selected);
    if (typed.brokenLinkItem < 0) {
        Q_EMIT lineEdited(m_edited, typed.text, selected);
        return;
    }
    Q_EMIT remarked(whyEditBreaksLink(m_review, typed.brokenLinkItem));
    m_editor->open(text, text.size());
    placeEditor();
}

void ReadingPane::placeEditor()
{
    if (!m_editor->isHidden())
        m_editor->cover(m_diff->editorArea());
}

} // namespace stet
