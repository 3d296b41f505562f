#include "app/editor/files/import_dialog.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "widgets/document/numbers.hpp"
#include "widgets/panels/labels.hpp"

namespace jostle {

MeshImportDialog::MeshImportDialog(const QString& path, ImportFormat format, QWidget* parent)
    : QDialog{parent},
      unit_{new QComboBox},
      up_{new QComboBox},
      density_{new QLineEdit{exactNumber(ImportOptions{}.density)}} {
    setWindowTitle(tr("Import Mesh"));
    unit_->setObjectName("unit");
    unit_->addItem(tr("Metres"), 1.0);
    unit_->addItem(tr("Centimetres"), 0.01);
    unit_->addItem(tr("Millimetres"), 0.001);
    unit_->addItem(tr("Inches"), 0.0254);
    unit_->addItem(tr("Feet"), 0.3048);
    up_->setObjectName("up");
    up_->addItems({"y", "z"});
    up_->setCurrentIndex(static_cast<int>(format == ImportFormat::Obj ? UpAxis::Y : UpAxis::Z));

    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Cancel};
    QPushButton* import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(density_, &QLineEdit::textChanged, import,
            [import](const QString& text) { import->setEnabled(parseNumber(text).value_or(0) > 0); });

    auto* form = new QFormLayout{this};
    form->setContentsMargins(16, 16, 16, 12);
    form->setSpacing(10);
    form->addRow(plainLabel(tr("“%1” is added to the scene as a convex hull.").arg(QFileInfo{path}.fileName())));
    form->addRow(tr("&Unit of the file"), unit_);
    form->addRow(tr("&Axis that points up"), up_);
    form->addRow(tr("&Density (kg/m³)"), density_);
    form->addRow(buttons);
}

ImportOptions MeshImportDialog::options() const {
    return {.metres_per_unit = unit_->currentData().toDouble(),
            .up = static_cast<UpAxis>(up_->currentIndex()),
            .density = parseNumber(density_->text()).value_or(ImportOptions{}.density)};
}

}  // namespace jostle
