// The library for the page. src/library.ts has the types of all that is named here.
#include "bridge.hpp"
#include "command.hpp"
#include "labels.hpp"
#include "ladder.hpp"
#include "list.hpp"

#include <emscripten/bind.h>

EMSCRIPTEN_BINDINGS(dari) { // NOLINT(misc-use-anonymous-namespace)
    using emscripten::constant;
    using emscripten::function;
    using web::Game;
    using web::List;
    using web::Lobby;

    constant("maxListBytes", dari::max_list_bytes);
    constant("shortestBridge", dari::BridgeLength::least);
    constant("longestBridge", dari::BridgeLength::most);
    function("freshSeed", +[] { return dari::Seed::fresh().text(); });
    function("readList", &List::read);
    function("readPrizes", &web::read_prizes);
    function("readCount", &web::read_count);
    function("encodeLabels", &web::encode_labels);
    function("decodeLabels", &web::decode_labels);
    function("formatNames", &web::format_names);
    function("lobby", &Lobby::open);
    function("newRows", &web::generate_rows);
    function("withRungs", &web::insert_rungs);
    function("planResults", &web::plan_results);
    function("formatCommand", &web::format_command);
    function("quoteName", +[](const std::string& name) { return dari::quote_name(name); });
    function("countTeams", &web::count_teams);
    function("checkRecord", &web::check_record);
    function("draw", &Game::draw);
    function("openRecord", &Game::open);
    function("cross", &web::cross);
    emscripten::class_<List>("List")
        .function("getSnapshot", &List::get_snapshot)
        .function("getName", &List::get_name)
        .function("findPlayer", &List::find_player)
        .function("search", &List::search)
        .function("encodePlayers", &List::encode_players)
        .function("encodeTickets", &List::encode_tickets)
        .function("importOffer", &List::import_offer);
    emscripten::class_<Lobby>("Lobby")
        .function("getSnapshot", &Lobby::get_snapshot)
        .function("rungs", &Lobby::rungs)
        .function("search", &Lobby::search);
    emscripten::class_<Game>("Game")
        .function("getSnapshot", &Game::get_snapshot)
        .function("resultByPlayer", &Game::get_result_by_player)
        .function("resultByRail", &Game::get_result_by_rail)
        .function("rungs", &Game::rungs)
        .function("search", &Game::search)
        .function("reveal", &Game::reveal)
        .function("getPath", &Game::get_path)
        .function("getWinners", &Game::get_winners)
        .function("getGroupedPlayers", &Game::get_grouped_players)
        .function("revealAll", &Game::reveal_all)
        .function("csv", &Game::csv)
        .function("record", &Game::record);
}
