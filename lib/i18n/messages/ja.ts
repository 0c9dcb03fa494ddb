import acceptance from "./ja/acceptance.json";
import accounts from "./ja/accounts.json";
import audit from "./ja/audit.json";
import board from "./ja/board.json";
import clearance from "./ja/clearance.json";
import commands from "./ja/commands.json";
import common from "./ja/common.json";
import conclusions from "./ja/conclusions.json";
import contract from "./ja/contract.json";
import conversation from "./ja/conversation.json";
import gates from "./ja/gates.json";
import help from "./ja/help.json";
import home from "./ja/home.json";
import implementer from "./ja/implementer.json";
import imports from "./ja/imports.json";
import ledger from "./ja/ledger.json";
import mcp from "./ja/mcp.json";
import notifications from "./ja/notifications.json";
import pack from "./ja/pack.json";
import people from "./ja/people.json";
import questions from "./ja/questions.json";
import recon from "./ja/recon.json";
import refusals from "./ja/refusals.json";
import register from "./ja/register.json";
import repositories from "./ja/repositories.json";
import runs from "./ja/runs.json";
import scans from "./ja/scans.json";
import search from "./ja/search.json";
import seats from "./ja/seats.json";
import settings from "./ja/settings.json";
import skills from "./ja/skills.json";
import verifier from "./ja/verifier.json";

export const ja = {
  common,
  search,
  seats,
  contract,
  recon,
  commands,
  refusals,
  register,
  runs,
  audit,
  repositories,
  pack,
  ledger,
  mcp,
  people,
  accounts,
  scans,
  help,
  home,
  notifications,
  implementer,
  imports,
  settings,
  board,
  gates,
  clearance,
  verifier,
  acceptance,
  skills,
  conversation,
  questions,
  conclusions,
};
