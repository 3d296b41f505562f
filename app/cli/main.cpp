#include "app/cli/command.hpp"

int main(int count, char** words) {
    return jostle::cli::runCommandLine(count, words);
}
