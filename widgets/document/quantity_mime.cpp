#include "widgets/document/quantity_mime.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QMimeData>

namespace jostle {
namespace {

constexpr const char* kMimeType = "application/x-jostle-quantities";

}  // namespace

std::unique_ptr<QMimeData> quantityMime(const std::vector<SeriesSetup>& series) {
    QJsonArray list;
    for (const SeriesSetup& one : series) {
        list.append(QJsonArray{QString::fromStdString(std::string{infoOf(one.quantity).key}),
                               QString::fromStdString(one.of), QString::fromStdString(one.with),
                               QString::fromStdString(one.property)});
    }
    auto mime = std::make_unique<QMimeData>();
    mime->setData(kMimeType, QJsonDocument{list}.toJson(QJsonDocument::Compact));
    return mime;
}

std::vector<SeriesSetup> quantitiesIn(const QMimeData& mime) {
    std::vector<SeriesSetup> series;
    const QJsonArray list = QJsonDocument::fromJson(mime.data(kMimeType)).array();
    for (const QJsonValue entry : list) {
        const auto field = [&](int index) { return entry[index].toString().toStdString(); };
        if (const auto quantity = quantityWithKey(field(0))) {
            series.push_back({*quantity, field(1), field(2), field(3)});
        }
    }
    return series;
}

}  // namespace jostle
