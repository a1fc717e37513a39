#pragma once

#include "support/windowdriver.h"
#include "widgets/diff/diffview.h"

#include <QComboBox>
#include <QLabel>

namespace stet {

/// Reads a diff view as it stands on the screen, and points at it with the mouse.
class DiffDriver {
public:
    explicit DiffDriver(const QWidget *within)
        : DiffDriver(within, qobject_cast<const QMainWindow *>(within) ? "diff" : "finalDiff")
    {
    }
    DiffDriver(const QWidget *within, const char *name)
        : view(*within->findChild<DiffView *>(name))
        , layout(view.rowLayout())
    {
    }

    /// Waits until the files in view have been read.
    std::vector<DiffLayout::Position> screenLines() const
    {
        WindowDriver::waitFor([this] { return layout.isComplete(); }, "the diff's files are not read");
        return layout.inView();
    }

    /// Each line in view as "number text", put together from its wrapped parts.
    QStringList lines(DiffSide side) const
    {
        QStringList result;
        for (const DiffLayout::Position position : screenLines()) {
            const ShapedRow &row = layout.shaped(position.row);
            const ScreenLine &screenLine = layout.screenLine(position);
            if (screenLine.kind != ScreenLine::Text || screenLine.segments[side] < 0)
                continue;
            if (screenLine.segments[side] == 0 || result.isEmpty())
                result << QString::number(row.line.numbers[side]) + ' ';
            for (const Cell &cell : row.wrapped(side).segment(screenLine.segments[side]))
                result.last() += cell.textIn(row.text(side));
        }
        return result;
    }

    /// Each row of the list in view, as "text | tag".
    QStringList listed() const
    {
        QStringList result;
        for (const DiffLayout::Position position : screenLines()) {
            const ShapedRow &row = layout.shaped(position.row);
            if (!row.listed)
                continue;
            result << QString();
            for (const Cell &cell : row.listed->cells())
                result.last() += cell.textIn(row.listed->text());
            result.last() += row.tag.isEmpty() ? QString() : " | " + row.tag;
        }
        return result;
    }

    /// What stands below the lines: the replacements on offer, and the remarks.
    QStringList notes() const
    {
        QStringList result;
        for (const DiffLayout::Position position : screenLines()) {
            const ShapedRow &row = layout.shaped(position.row);
            const ScreenLine &screenLine = layout.screenLine(position);
            if (screenLine.kind == ScreenLine::Offer)
                result << layout.grid().offerOf(row, screenLine, 0).text;
            else if (screenLine.kind == ScreenLine::Remark && screenLine.segments[0] == 0)
                result << toQString(row.remarks[std::size_t(screenLine.index)].text);
        }
        return result;
    }

    /// Of the first of these words in view; null if there are none.
    QRect rectOf(std::string_view words, DiffSide side = After) const
    {
        for (int y = 0; const DiffLayout::Position position : screenLines()) {
            const ShapedRow &row = layout.shaped(position.row);
            const std::size_t begin = row.text(side).find(words);
            if (begin != npos && layout.screenLine(position).kind == ScreenLine::Text) {
                if (const auto rect
                    = layout.grid().rectOf(row, layout.screenLine(position), side, {begin, begin + words.size()}, y))
                    return rect->toRect();
            }
            y += layout.grid().screenLineHeight;
        }
        return {};
    }

    void click(const QPoint &point) const { QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, point); }
    void clickGlyphOf(std::string_view words) const { click(layout.grid().gutter(rectOf(words).top()).center()); }

    void answerOffer(const QString &text, bool accepts) const
    {
        for (int y = 0; const DiffLayout::Position position : screenLines()) {
            if (const ScreenLine &screenLine = layout.screenLine(position); screenLine.kind == ScreenLine::Offer) {
                if (const auto offer = layout.grid().offerOf(layout.shaped(position.row), screenLine, y);
                    offer.text == text) {
                    click((accepts ? offer.accept : offer.reject).center());
                    return;
                }
            }
            y += layout.grid().screenLineHeight;
        }
        QFAIL(qPrintable("no offer of " + text));
    }

    /// Types the whole line that holds the words anew.
    void retype(std::string_view words, const QString &line) const
    {
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, rectOf(words).center());
        WindowDriver::press("Ctrl+A");
        WindowDriver::type(line);
        WindowDriver::press("Return");
    }

    QImage picture() const
    {
        screenLines();
        return view.viewport()->grab().toImage();
    }

    DiffView &view;
    DiffLayout &layout;
};

/// The main window at a size, with its diff.
struct DiffWindow : WindowDriver {
    explicit DiffWindow(const TestRepository &repository, QSize size = {1500, 800})
        : WindowDriver(repository.root())
        , diff(&window)
    {
        window.resize(size);
        QCoreApplication::processEvents();
    }

    QString label(const char *name) const { return window.findChild<QLabel *>(name)->text(); }
    QString replacement() const { return window.findChild<QComboBox *>("replacement")->currentText(); }

    DiffDriver diff;
};

} // namespace stet
