import acceptance from "./en/acceptance.json";
import accounts from "./en/accounts.json";
import audit from "./en/audit.json";
import board from "./en/board.json";
import clearance from "./en/clearance.json";
import commands from "./en/commands.json";
import common from "./en/common.json";
import conclusions from "./en/conclusions.json";
import contract from "./en/contract.json";
import conversation from "./en/conversation.json";
import gates from "./en/gates.json";
import help from "./en/help.json";
import home from "./en/home.json";
import implementer from "./en/implementer.json";
import imports from "./en/imports.json";
import ledger from "./en/ledger.json";
import mcp from "./en/mcp.json";
import notifications from "./en/notifications.json";
import pack from "./en/pack.json";
import people from "./en/people.json";
import questions from "./en/questions.json";
import recon from "./en/recon.json";
import refusals from "./en/refusals.json";
import register from "./en/register.json";
import repositories from "./en/repositories.json";
import runs from "./en/runs.json";
import scans from "./en/scans.json";
import search from "./en/search.json";
import seats from "./en/seats.json";
import settings from "./en/settings.json";
import skills from "./en/skills.json";
import verifier from "./en/verifier.json";

export const en = {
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
