#pragma once

#include <QListWidget>

#include "widgets/document/forward.hpp"

namespace jostle {

/// Lists what is wrong with the scene, errors first. A click selects the items at fault and brings them into sight.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document, QWidget* parent = nullptr);

private:
    void refill();
    void goTo(const QListWidgetItem* row);

    Document* document_;
};

}  // namespace jostle
