#pragma once
// The conda, mamba or micromamba that does the work.

#include "steps/proposal.h"
#include "support/process.h"

namespace ts::conda {

/// The user's own, else the micromamba that was fetched earlier; empty when there is neither.
QString programAtHand();
/// The same, but micromamba is fetched if need be. Throws Error.
QString obtainProgram(const Proposal& proposal, const Task& task);
/// On Windows that micromamba needs the Visual C++ runtime. Where it is lacking, this puts its step before Python's.
void planRuntime(Proposal& proposal);

/// Where packages are downloaded to and unpacked, as part of our cache. It is made if need be. Throws Error.
QString packageCache();
/// With `--json`. It reads the user's settings and never writes them.
Command command(const QString& program, const QStringList& arguments);
/// The JSON that it printed; empty when there is none.
QJsonObject answerOf(const Outcome& outcome);
/// `what` says what did not happen.
Error failure(const Outcome& outcome, const Text& what);

struct Mirror {
    QString name;
    QString url; ///< the channels lie below it; empty for wherever the user's settings put them
    int connections = 0;
};
/// Those that the choices allow, in the order to try them.
QList<Mirror> mirrors(const Catalog& catalog, const Request& request);
/// Runs a command on one mirror after another until one answers, and gives that one. Throws Error.
std::pair<Mirror, QJsonObject> askMirrors(const QList<Mirror>& mirrors,
                                          const std::function<Command(const Mirror&)>& make, const Text& what,
                                          const Task& task);

} // namespace ts::conda
