#include "previewpane.h"

#include "diffview.h"
#include "messages.h"
#include "theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QShortcut>

namespace stet {

PreviewPane::PreviewPane() : m_diff(new DiffView(m_source)), m_hint(elidedLabel())
{
    m_diff->setObjectName("finalDiff");
    m_diff->setAccessibleName(tr("The final diff"));
    m_diff->setFrameShape(QFrame::StyledPanel);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_diff);
    layout->addWidget(m_hint);

    connect(m_diff, &DiffView::toggleAsked, this, &PreviewPane::takeOut);
    const auto on = [this](const QKeySequence &key, auto act) { new QShortcut(key, m_diff, act, Qt::WidgetShortcut); };
    on(Qt::Key_D, [this] { m_diff->toggleUnified(); });
    on(Qt::Key_M, [this] { m_diff->changeContext(1); });
    on(Qt::SHIFT | Qt::Key_M, [this] { m_diff->changeContext(-1); });
}

// The view reads its source to the last.
PreviewPane::~PreviewPane() { delete m_diff; }

void PreviewPane::showFiles(const std::vector<PreviewFile> &files)
{
    m_diff->setContent({});
    const DiffContent content = m_source.setFiles(files);
    m_diff->setContent(content);
    m_hint->setText(tr("To take a fix out, click its check mark, or press Space on it."));
    if (files.empty())
        return;
    const PreviewDiff::Origin from = std::exchange(m_takenOut, std::nullopt).value_or(PreviewDiff::Origin());
    std::optional<std::pair<std::string_view, int>> shown;
    for (const DiffSection &section : content.sections) {
        for (const int line : section.lines) {
            if (!shown || *shown < std::pair<std::string_view, int>(from.path, from.line))
                shown = {section.path, line};
        }
    }
    if (shown)
        m_diff->showLine(shown->first, shown->second);
}

void PreviewPane::takeOut(const DiffMark &mark)
{
    const PreviewDiff::Origin origin = m_source.originOf(mark);
    if (origin.recordId == 0) {
        m_hint->setText(tr("This change is no fix of its own, so it cannot be taken out alone."));
        speak(this, m_hint->text());
        return;
    }
    m_takenOut = origin;
    speak(this, tr("Took out “%1”.").arg(printable(mark.edit.expected)));
    Q_EMIT takeOutRequested(origin.recordId);
}

} // namespace stet
