#include "wizard/nvidia/variables_view.h"

#include <QDir>
#include <QHeaderView>
#include <QTreeWidget>

namespace ts::wizard {
namespace {

void addLine(QTreeWidget* table, const QString& name, const QString& before, const QString& after,
             bool isReplaced = false) {
    // Only what takes nothing's place is an addition.
    const QString sign = before == after ? "" : (isReplaced ? "→ " : "+ ");
    auto* item = new QTreeWidgetItem(table, {name, before, sign + after});
    for (int column : {1, 2})
        item->setToolTip(column, "<qt>" + item->text(column).toHtmlEscaped() + "</qt>");
    QFont font = table->font();
    font.setBold(before != after);
    item->setFont(2, font);
}

void fill(QTreeWidget* table, const QList<VariableChange>& changes) {
    table->clear();
    for (const VariableChange& change : changes) {
        const QString before = change.before.value_or(StoredVariable()).value;
        const QString after = change.after.value_or(StoredVariable()).value;
        if (change.name.startsWith("CUD")) {
            addLine(table, change.name, change.before ? before : Text::tr("(not set)").str(), after,
                    change.before.has_value());
            continue;
        }
        const QStringList old = before.split(QDir::listSeparator());
        QString name = change.name;
        for (const QString& entry : after.split(QDir::listSeparator(), Qt::SkipEmptyParts))
            addLine(table, std::exchange(name, {}), old.contains(entry) ? entry : QString(), entry);
    }
    table->resizeColumnToContents(0);
}

} // namespace

QWidget* makeVariablesView(State& state) {
    auto* table = new QTreeWidget;
    table->setObjectName("variables");
    table->setAccessibleName(stepTitle("variables").str());
    table->setHeaderLabels({Text::tr("Variable").str(), Text::tr("Before").str(), Text::tr("After").str()});
    table->setRootIsDecorated(false);
    table->setTextElideMode(Qt::ElideMiddle);
    table->setMinimumHeight(210);
    table->header()->resizeSection(1, 170);
    const auto show = [table, &state] {
        fill(table, state.plan() != nullptr ? state.plan()->nvidia.variables : QList<VariableChange>());
        if (table->parentWidget() != nullptr)
            table->setHidden(table->topLevelItemCount() == 0);
    };
    QObject::connect(&state, &State::changed, table, show);
    show();
    return table;
}

} // namespace ts::wizard
