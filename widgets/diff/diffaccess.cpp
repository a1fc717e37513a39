#include "widgets/diff/diffaccess.h"

#include "widgets/diff/diffpainter.h"
#include "widgets/diff/diffview.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace stet {

namespace {

QString spoken(const DiffMark &mark)
{
    return DiffView::tr("“%1” to “%2”: %3.")
        .arg(printable(mark.edit.expected), printable(mark.edit.replacement), labelOf(mark.status));
}

class AccessibleRow : public QAccessibleInterface {
public:
    AccessibleRow(DiffView *view, int row) : m_view(view), m_row(row) {}

    int row() const { return m_row; }
    bool isValid() const override { return m_view && m_row < m_view->rowLayout().rows().count(); }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override { return parent()->window(); }
    QAccessibleInterface *parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface *child(int) const override { return nullptr; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    void setText(QAccessible::Text, const QString &) override {}
    QAccessible::Role role() const override { return QAccessible::ListItem; }

    /// The name is the line as it will read; the description is how it reads now.
    QString text(QAccessible::Text kind) const override
    {
        if (!isValid())
            return {};
        DiffLayout &layout = m_view->rowLayout();
        const ShapedRow &shaped = layout.shaped(m_row);
        if (kind == QAccessible::Description && shaped.isChanged)
            return DiffView::tr("Was: %1").arg(printableLines(toQString(shaped.text(Before))));
        if (kind != QAccessible::Name || shaped.screenLines.empty())
            return {};
        if (layout.rows()[m_row].kind != DiffRow::Line)
            return bandText(layout, m_row);
        const int number = shaped.line.numbers[shaped.line.numbers[After] == 0 ? Before : After];
        QStringList parts{DiffView::tr("Line %1: %2")
                              .arg(QString::number(number), printableLines(toQString(trimmed(shaped.text(After)))))};
        for (const DiffMark &mark : shaped.line.marks)
            parts << spoken(mark);
        if (shaped.listed)
            parts << shaped.tag << printable(layout.rows().pathOf(m_row));
        for (const ShapedRow::Remark &remark : shaped.remarks)
            parts << toQString(remark.text);
        return parts.join(' ');
    }

    QRect rect() const override
    {
        QRect whole;
        DiffLayout &layout = m_view->rowLayout();
        for (int y = 0; const DiffLayout::Position position : layout.inView()) {
            if (position.row == m_row)
                whole |= layout.grid().whole(y);
            y += layout.grid().screenLineHeight;
        }
        return whole.translated(m_view->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = m_view->hasFocus() && m_view->currentRow() == m_row;
        state.offscreen = rect().isEmpty();
        state.invisible = !isValid() || m_view->rowLayout().shaped(m_row).screenLines.empty();
        return state;
    }

private:
    QPointer<DiffView> m_view;
    int m_row;
};

class AccessibleDiff : public QAccessibleWidget {
public:
    explicit AccessibleDiff(DiffView *view) : QAccessibleWidget(view, QAccessible::List), m_view(view) {}
    ~AccessibleDiff() override
    {
        for (const auto &[row, id] : m_rows)
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return m_view->rowLayout().rows().count(); }
    QAccessibleInterface *focusChild() const override
    {
        return m_view->hasFocus() ? child(m_view->currentRow()) : nullptr;
    }

    QAccessibleInterface *child(int row) const override
    {
        if (row < 0 || row >= childCount())
            return nullptr;
        QAccessible::Id &id = m_rows[row];
        if (id == 0)
            id = QAccessible::registerAccessibleInterface(new AccessibleRow(m_view, row));
        return QAccessible::accessibleInterface(id);
    }

    int indexOfChild(const QAccessibleInterface *child) const override
    {
        const auto *row = dynamic_cast<const AccessibleRow *>(child);
        return row ? row->row() : -1;
    }

    QAccessibleInterface *childAt(int x, int y) const override
    {
        for (const DiffLayout::Position position : m_view->rowLayout().inView()) {
            if (child(position.row)->rect().contains(x, y))
                return child(position.row);
        }
        return nullptr;
    }

private:
    DiffView *m_view;
    mutable std::map<int, QAccessible::Id> m_rows;
};

QAccessibleInterface *accessibleDiffOf(const QString &, QObject *object)
{
    auto *view = qobject_cast<DiffView *>(object);
    return view ? new AccessibleDiff(view) : nullptr;
}

} // namespace

void installDiffAccess() { QAccessible::installFactory(accessibleDiffOf); }

void announceNewRows(DiffView &view)
{
    QAccessibleEvent event(&view, QAccessible::ObjectReorder);
    QAccessible::updateAccessibility(&event);
}

void announceCurrentRow(DiffView &view)
{
    QAccessibleEvent event(&view, QAccessible::Focus);
    event.setChild(view.currentRow());
    QAccessible::updateAccessibility(&event);
}

} // namespace stet
