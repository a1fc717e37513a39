#include "widgets/review/summarypanel.h"

#include "engine/text/paths.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace stet {

namespace {

enum BarRole : std::uint16_t { CountRole = Qt::UserRole, ShareRole, ValueRole };

class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {100, option.fontMetrics.height() + 8};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect rect = option.rect.adjusted(0, 2, 0, -2);
        const bool isMarked = option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus);
        painter->fillRect(
            QRect(rect.topLeft(),
                  QSize(std::max(2, int(rect.width() * index.data(ShareRole).toDouble())), rect.height())),
            Colours::tint(option.palette.color(QPalette::Active, QPalette::Highlight), isMarked ? 0.5F : 0.3F));
        painter->setPen(option.palette.color(QPalette::Text));
        const QRect inner = rect.adjusted(5, 0, -5, 0);
        painter->drawText(inner, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideLeft, inner.width() - 48));
        painter->drawText(inner, Qt::AlignVCenter | Qt::AlignRight, QLocale().toString(index.data(CountRole).toInt()));
    }
};

struct Bar {
    int count = 0;
    QString label;
    /// What a click on the bar puts into the filter: a glob or a `Context`.
    QVariant value;
};

void fill(QListWidget &list, std::vector<Bar> bars)
{
    std::ranges::stable_sort(bars, std::greater(), &Bar::count);
    list.clear();
    for (const auto &[count, label, value] : bars) {
        auto *item = new QListWidgetItem(label, &list);
        item->setData(CountRole, count);
        item->setData(ShareRole, double(count) / bars[0].count);
        item->setData(ValueRole, value);
        item->setData(Qt::AccessibleTextRole, label + ' ' + QString::number(count));
    }
}

} // namespace

SummaryPanel::SummaryPanel(const Review &review, const QueueModel &model)
    : m_review(review)
    , m_model(model)
    , m_folders(new QListWidget)
    , m_kinds(new QListWidget)
{
    auto *layout = new QVBoxLayout(this);
    for (const auto &[list, name, title] :
         {std::tuple{m_kinds, "kinds", tr("Typos by kind")}, {m_folders, "folders", tr("Typos by folder")}}) {
        list->setObjectName(name);
        list->setAccessibleName(title);
        list->setItemDelegate(new BarDelegate(list));
        list->setFrameShape(QFrame::NoFrame);
        list->setFocusPolicy(Qt::TabFocus);
        list->viewport()->setAutoFillBackground(false);
        list->viewport()->setAttribute(Qt::WA_Hover);
        layout->addWidget(plainLabel(title, 1.01));
        layout->addWidget(list);
    }
    m_kinds->setFixedHeight(5 * (fontMetrics().height() + 8) + 8);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        // Queued, because the new filter replaces the item that the list is still handling.
        const auto choose = [this](const Filter &filter) {
            QMetaObject::invokeMethod(this, [this, filter] { Q_EMIT filterChosen(filter); }, Qt::QueuedConnection);
        };
        connect(m_folders, signal, this, [this, choose](const QListWidgetItem *item) {
            Filter filter = m_model.filter();
            filter.text = item->data(ValueRole).toString();
            choose(filter);
        });
        connect(m_kinds, signal, this, [this, choose](const QListWidgetItem *item) {
            Filter filter = m_model.filter();
            // A click on the only remaining kind switches all kinds on again.
            filter.contexts.fill(m_kinds->count() == 1);
            filter.contexts.at(item->data(ValueRole).toUInt()) = true;
            choose(filter);
        });
    }
    connect(&model, &QueueModel::modelReset, this, &SummaryPanel::refresh);
}

void SummaryPanel::refresh()
{
    if (!isVisible())
        return;
    std::map<Context, int> byKind;
    std::map<int, int> byPath;
    for (const int index : m_model.itemsOf({})) {
        ++byKind[m_review.item(index).context];
        ++byPath[m_review.item(index).path];
    }
    // The bars are for the entries of the deepest folder that holds all items, so that each click goes one level down.
    // The paths are sorted, so it is enough to compare the first with the last.
    const auto &paths = m_review.items().paths;
    std::string_view common = byPath.empty() ? "" : folderOf(paths[std::size_t(byPath.begin()->first)]);
    while (!byPath.empty() && !isWithin(paths[std::size_t(byPath.rbegin()->first)], common))
        common = folderOf(common);
    std::map<std::string_view, int> byFolder;
    for (const auto &[path, count] : byPath) {
        const std::string_view whole = paths[std::size_t(path)];
        const std::size_t slash = whole.find('/', common.size() + 1);
        const std::string_view entry = slash == npos ? whole : whole.substr(0, slash + 1);
        byFolder[entry] += count;
    }
    std::vector<Bar> bars;
    bars.reserve(byFolder.size());
    for (const auto &[folder, count] : byFolder)
        bars.emplace_back(count, printable(folder), '/' + toQString(folder).replace(' ', '?'));
    fill(*m_folders, std::exchange(bars, {}));
    for (const auto &[kind, count] : byKind)
        bars.emplace_back(count, labelOf(kind), int(kind));
    fill(*m_kinds, bars);
}

} // namespace stet
