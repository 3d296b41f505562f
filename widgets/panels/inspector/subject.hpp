#pragma once

#include <QObject>
#include <functional>
#include <memory>
#include <set>

#include "core/scene/chart_setup.hpp"
#include "widgets/document/forward.hpp"
#include "widgets/panels/inspector/address.hpp"

namespace jostle {

/// Why an edit was not made. Nothing if it was.
using Refusal = std::optional<QString>;

/// What the inspector shows and edits: the selected items, the selected node, or else the scene itself.
class Subject : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        Scene,
        Items,
        Node,
        Junction,  ///< One that need not be an item.
        OfRun,     ///< A vehicle or a contact, which has no properties.
    };

    explicit Subject(Document& document, QObject* parent = nullptr);

    Document& document() const { return *document_; }
    Kind kind() const { return kind_; }
    /// The selected items, or the selected node's creature.
    const std::set<ItemId>& items() const { return items_; }
    const std::vector<Value>& roots() const { return roots_; }
    /// One for each root that has it.
    std::vector<Value> valuesAt(const Address& address) const;
    /// How a chart would name the number at that address, once for each root.
    std::vector<SeriesSetup> seriesAt(const Address& address) const;

    /// Changes that value of every root as one undo step. `change` may throw an Error to refuse.
    Refusal change(const QString& label, const Address& address, const std::function<void(const Slot&)>& change);
    /// Any other edit, as one undo step. It may throw an Error to refuse.
    Refusal edit(const QString& name, const std::function<void(Scene&)>& change);
    /// Of the one item or the node.
    Refusal rename(const QString& name);

signals:
    /// The roots are others, or have other values.
    void changed();

private:
    void reload();
    std::vector<Slot> slotsIn(Scene& scene) const;

    Document* document_;
    std::shared_ptr<const Scene> scene_;  ///< Holds what the roots point to.
    Kind kind_{Kind::Scene};
    std::set<ItemId> items_;
    std::uint32_t node_{0};
    std::vector<Value> roots_;
    bool announcing_{false};  ///< Editors that are being refreshed or removed must not write.
};

}  // namespace jostle
