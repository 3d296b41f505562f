#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "core/analysis/series/contact_sum.hpp"

namespace jostle {

/// A cut through the friction cone, seen along the normal. The circle is the limit μλn, the arrow is the friction at
/// the cursor, and the dots are the friction of the steps before, each as a share of its own limit.
class ConePlot : public QWidget {
    Q_OBJECT

public:
    explicit ConePlot(QWidget* parent = nullptr);

    /// The trail's oldest point comes first.
    void setContact(const std::optional<ContactSum>& contact, std::vector<QPointF> trail);
    /// |λt| / μλn at the cursor, if the contact exists and carries a load.
    std::optional<double> shareUsed() const;
    void draw(QPainter& painter) const;

    QSize sizeHint() const override { return {170, 190}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void drawFriction(QPainter& painter, QPointF centre, double radius) const;
    QString caption() const;

    std::optional<ContactSum> contact_;
    std::vector<QPointF> trail_;
};

}  // namespace jostle
