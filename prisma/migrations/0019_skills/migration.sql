ALTER TABLE "AuditSkill" RENAME TO "Skill";
ALTER TABLE "Skill" RENAME CONSTRAINT "AuditSkill_projectId_fkey" TO "Skill_projectId_fkey";
ALTER TABLE "Skill" ADD COLUMN "name" TEXT NOT NULL DEFAULT 'security-audit',
  DROP CONSTRAINT "AuditSkill_pkey", ADD PRIMARY KEY ("projectId", "name");
ALTER TABLE "Skill" ALTER COLUMN "name" DROP DEFAULT;
