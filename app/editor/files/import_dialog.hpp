#pragma once

#include <QDialog>

#include "core/io/import/import.hpp"

class QComboBox;
class QLineEdit;

namespace jostle {

/// Asks what a mesh file does not say: its unit, which way is up, and what it is made of.
class MeshImportDialog : public QDialog {
    Q_OBJECT

public:
    MeshImportDialog(const QString& path, ImportFormat format, QWidget* parent);

    ImportOptions options() const;

private:
    QComboBox* unit_;
    QComboBox* up_;
    QLineEdit* density_;
};

}  // namespace jostle
