// Lists the sources and plans until the answer is stable. A project takes many such plans, which share what was listed.
#pragma once

#include "resolve/proposal.h"

namespace ts::engine {

class BuildPlanner {
public:
    /// `blank` has all but a plan.
    BuildPlanner(Proposal blank, const PlanInput& input, Reach reach, const Task& task);

    /// These throw Error.
    Proposal planTorch(const Request& request);
    Proposal planProject();
    /// The same for every call.
    std::shared_ptr<Sources> sources(bool listsGeneral = true);

private:
    const QString& defaultIndex();

    Proposal m_blank;
    PlanInput m_input;
    Reach m_reach;
    const Task& m_task;
    std::shared_ptr<Sources> m_sources;
    std::optional<QString> m_defaultIndex;
    bool m_hasListed = false;
};

/// conda is to be used, and has to be fetched first.
bool lacksConda(const Request& request);
/// Without a program to ask a channel, the catalog's plan stands until micromamba has been fetched.
inline bool lacksChannel(const Request& request) {
    return !request.condaChannel.isEmpty() && lacksConda(request);
}

} // namespace ts::engine
