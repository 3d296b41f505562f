#include "app/editor/files/import_dialog.hpp"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "app/editor/files/opener.hpp"
#include "widgets/charts/lab/lab_dialog.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/expressions.hpp"
#include "widgets/document/numbers.hpp"

namespace jostle {

namespace {

/// Import can be pressed while the typed field holds what `is_valid` accepts.
bool askToImport(LabDialog& dialog, std::initializer_list<std::pair<QString, QWidget*>> rows, QLineEdit* typed,
                 const std::function<bool(const QString&)>& is_valid) {
    auto* form = new QFormLayout;
    for (const auto& [label, field] : rows) {
        form->addRow(label, field);
    }
    dialog.body().addLayout(form);
    QPushButton* import = dialog.offer(Opener::tr("Import"), QDialogButtonBox::Cancel, [&] { dialog.accept(); });
    QObject::connect(typed, &QLineEdit::textChanged, import,
                     [=](const QString& text) { import->setEnabled(is_valid(text)); });
    return dialog.exec() == QDialog::Accepted;
}

}  // namespace

std::optional<ImportOptions> askForMeshOptions(const QString& path, ImportFormat format, QWidget* parent) {
    auto* unit = new QComboBox;
    unit->setObjectName("unit");
    unit->addItem(Opener::tr("Metres"), 1.0);
    unit->addItem(Opener::tr("Centimetres"), 0.01);
    unit->addItem(Opener::tr("Millimetres"), 0.001);
    unit->addItem(Opener::tr("Inches"), 0.0254);
    unit->addItem(Opener::tr("Feet"), 0.3048);
    auto* up = new QComboBox;
    up->setObjectName("up");
    up->addItems({"y", "z"});
    up->setCurrentIndex(static_cast<int>(format == ImportFormat::Obj ? UpAxis::Y : UpAxis::Z));
    auto* density = new QLineEdit{exactNumber(ImportOptions{}.density)};
    LabDialog dialog{Opener::tr("Import Mesh"),
                     Opener::tr("“%1” is added to the scene as one body.").arg(QFileInfo{path}.fileName()), parent};
    if (!askToImport(dialog,
                     {{Opener::tr("&Unit of the file"), unit},
                      {Opener::tr("&Axis that points up"), up},
                      {Opener::tr("&Density (kg/m³)"), density}},
                     density, [](const QString& text) { return valueIn(text, "kg/m³").value_or(0) > 0; })) {
        return std::nullopt;
    }
    return ImportOptions{.metres_per_unit = unit->currentData().toDouble(),
                         .up = static_cast<UpAxis>(up->currentIndex()),
                         .density = valueIn(density->text(), "kg/m³").value_or(ImportOptions{}.density)};
}

std::optional<ImportOptions> askForMapOptions(QWidget* parent) {
    ImportOptions options;
    auto* side = new QComboBox;
    side->setObjectName("side");
    side->addItems({Opener::tr("As the map tells"), Opener::tr("Right"), Opener::tr("Left")});
    QSpinBox* demand = countBox("demand", 0, 3600, qRound(options.demand));
    QSpinBox* walkers = countBox("walkers", 0, 3600, qRound(options.walkers));
    auto* time = new QLineEdit{"Mo 08:00"};
    const auto minute_in = [](const QString& text) { return minuteOfWeekIn(text.toStdString()); };
    LabDialog dialog{Opener::tr("Import Street Map"), Opener::tr("A map does not say how busy its streets are."),
                     parent};
    if (!askToImport(dialog,
                     {{Opener::tr("&Vehicles an hour, each lane"), demand},
                      {Opener::tr("&People an hour, each crossing"), walkers},
                      {Opener::tr("&Side that traffic keeps to"), side},
                      {Opener::tr("&Rules as they are at"), time}},
                     time, [=](const QString& text) { return minute_in(text).has_value(); })) {
        return std::nullopt;
    }
    options.demand = demand->value();
    options.walkers = walkers->value();
    if (side->currentIndex() > 0) {
        options.side = side->currentIndex() == 1 ? DrivingSide::Right : DrivingSide::Left;
    }
    options.minute_of_week = minute_in(time->text()).value_or(options.minute_of_week);
    return options;
}

}  // namespace jostle
