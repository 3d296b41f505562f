#pragma once

#include <QAbstractItemModel>
#include <QItemSelection>
#include <memory>
#include <set>
#include <vector>

#include "core/scene/properties/value.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

/// The committed scene's items, in a group for each kind that it has.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Hidden, Locked, ColumnCount };

    explicit OutlineModel(Document& document, QObject* parent = nullptr);

    /// Keeps only the items whose names contain the words.
    void setFilter(const QString& words);
    /// Null for a group.
    const Item* itemAt(const QModelIndex& index) const;
    QItemSelection rowsOf(const std::set<ItemId>& items) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void refused(const QString& why);

private:
    struct Row {
        const Item* item;
        Value value;

        bool operator==(const Row& other) const { return item->id == other.item->id; }
    };
    using Group = std::vector<Row>;

    void reload();
    const Row* rowAt(const QModelIndex& index) const;
    static QVariant groupData(const Group& group, int role);
    static QVariant nameData(const Row& row, int role);
    static QVariant switchData(const Item& item, int column, int role);

    Document* document_;
    std::shared_ptr<const Scene> scene_;  ///< Holds what the rows point to.
    std::vector<Group> groups_;
    QString filter_;
};

}  // namespace jostle
