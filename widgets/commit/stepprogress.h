#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace stet {

class Job;

/// Shows the current step of some long work beside a progress bar. It is hidden until there is a step.
class StepProgress : public QWidget {
    Q_OBJECT

public:
    StepProgress();

    void follow(const Job &job);
    void showStep(const QString &step);

private:
    QLabel *m_step;
    QProgressBar *m_bar;
};

} // namespace stet
