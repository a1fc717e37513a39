#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace stet {

class Job;

/// The step that some long work is at, with a bar. Hidden until there is one.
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
