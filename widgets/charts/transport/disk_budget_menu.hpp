#pragma once

#include <QMenu>

namespace jostle {

class Playback;

/// Sets how much of the disk a recording may take, and remembers it for the next start. It also says what is used.
class DiskBudgetMenu : public QMenu {
    Q_OBJECT

public:
    explicit DiskBudgetMenu(Playback& playback, QWidget* parent = nullptr);

private:
    void showUse();

    Playback& playback_;
    QAction* use_;
};

}  // namespace jostle
