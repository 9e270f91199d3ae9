// Adds a column to the report: how many times faster than the latest "plain" of the same job and
// shape, in this same run.
#include <benchmark/benchmark.h>

#include <map>
#include <string>
#include <vector>

namespace {

class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter{OO_None} {}

    void ReportRuns(const std::vector<Run>& runs) override {
        std::vector<Run> with_ratios = runs;
        for (Run& run : with_ratios) {
            const std::string& name = run.run_name.function_name;
            const std::string job =
                name.substr(0, name.find('_')) + run.run_name.args + run.aggregate_name;
            if (name.ends_with("_plain")) {
                plain_[job] = run.GetAdjustedRealTime();
            } else if (plain_.contains(job)) {
                run.counters["ratio"] = plain_[job] / run.GetAdjustedRealTime();
            }
        }
        ConsoleReporter::ReportRuns(with_ratios);
    }

private:
    std::map<std::string, double> plain_;
};

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
