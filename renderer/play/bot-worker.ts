import { expose, proxy } from 'comlink';
import type { Ruleset } from '../../shared/rules/ruleset';
import { createBotApi } from './bot-api';

expose((rules: Ruleset) => proxy(createBotApi(rules)));
