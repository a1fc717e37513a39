#include "widgets/commit/stepprogress.h"

#include "models/job.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace stet {

StepProgress::StepProgress() : m_step(elidedLabel()), m_bar(new QProgressBar)
{
    m_step->setObjectName("step");
    m_step->setMaximumWidth(420);
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setFixedSize(140, 8);
    m_bar->setTextVisible(false);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_step);
    layout->addWidget(m_bar);
    hide();
}

void StepProgress::follow(const Job &job)
{
    connect(&job, &Job::stepped, this, &StepProgress::showStep);
    connect(&job, &Job::progressed, this, [this](int done, int total) {
        m_bar->setRange(0, total);
        m_bar->setValue(done);
    });
}

void StepProgress::showStep(const QString &step)
{
    m_step->setText(step);
    // With an empty range, the bar is a busy indicator.
    m_bar->setRange(0, 0);
    show();
}

} // namespace stet
