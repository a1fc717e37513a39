#include "widgets/startpage.h"

#include "engine/text/lines.h"
#include "widgets/messages.h"
#include "widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace stet {

StartPage::StartPage(QAction *openAction)
    : m_banner(new Banner)
    , m_recentTitle(plainLabel(tr("Recent repositories"), 1.01))
    , m_recent(new QListWidget)
{
    auto *logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap(QSize(88, 88), devicePixelRatio()));
    auto *open = new QPushButton(icon("folder"), openAction->iconText());
    open->setMinimumSize(220, 36);
    connect(open, &QPushButton::clicked, openAction, &QAction::trigger);
    m_recent->setAccessibleName(m_recentTitle->text());
    m_recent->setFixedWidth(520);
    m_recent->setSpacing(2);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    for (const auto signal : {&QListWidget::itemActivated, &QListWidget::itemClicked})
        connect(m_recent, signal, this,
                [this](const QListWidgetItem *item) { Q_EMIT folderChosen(item->data(Qt::UserRole).toString()); });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 24);
    layout->setSpacing(10);
    layout->addWidget(m_banner);
    layout->addStretch(2);
    for (QWidget *widget : std::initializer_list<QWidget *>{
             logo, plainLabel("Stet", 2.4),
             plainLabel(tr("Find the typos in a git repository, review them, and commit the fixes.")), open,
             plainLabel(tr("or drop a folder here"))})
        layout->addWidget(widget, 0, Qt::AlignHCenter);
    layout->addSpacing(16);
    layout->addWidget(m_recentTitle, 0, Qt::AlignHCenter);
    layout->addWidget(m_recent, 0, Qt::AlignHCenter);
    layout->addStretch(3);
}

void StartPage::setRecent(const QStringList &folders)
{
    m_recent->clear();
    for (const QString &folder : folders) {
        auto *item = new QListWidgetItem(
            icon("folder"),
            printable((QDir(folder).dirName() + "   ·   " + QDir::toNativeSeparators(folder)).toStdString()), m_recent);
        item->setData(Qt::UserRole, folder);
    }
    m_recent->setCurrentRow(0);
    m_recent->setVisible(!folders.isEmpty());
    m_recentTitle->setVisible(!folders.isEmpty());
    setFocusProxy(folders.isEmpty() ? static_cast<QWidget *>(findChild<QPushButton *>(Qt::FindDirectChildrenOnly))
                                    : m_recent);
}

void StartPage::showError(const QString &message) { m_banner->announce(Banner::Tone::Bad, message); }

} // namespace stet
